package io.graflo.bench.local;

import io.graflo.bench.Workload;
import io.graflo.bench.graph.events.Item;
import io.graflo.bench.graph.events.User;
import io.graflo.bench.graph.events.UserToItem;
import io.graflo.bench.graph.packages.Maintainer;
import io.graflo.bench.graph.packages.MaintainerToPackage;
import io.graflo.bench.graph.packages.Package;
import io.graflo.bench.graph.packages.PackageToPackage;
import io.graflo.bench.graph.prices.Metric;
import io.graflo.bench.graph.prices.Ticker;
import io.graflo.bench.graph.prices.TickerToMetric;
import io.graflo.runtime.GraphSink;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * The workloads as an engineer would tune them by hand, for clean data only. They fill the same records as generated
 * code does, call none of its functions, and send each result at once, with no care for a record that fails halfway.
 */
final class ByHand {
    private static final List<String> EVENT_FIELDS =
            List.of("user_url", "country_code", "item_code", "price_cents", "item_count", "event_type", "occurred_at");

    private String[] shape = {};
    private String[] keys = {};

    BiConsumer<Map<String, ?>, GraphSink> of(Workload workload) {
        return switch (workload) {
            case PRICES -> ByHand::prices;
            case EVENTS -> this::events;
            case PACKAGES -> ByHand::packages;
        };
    }

    private static void prices(Map<String, ?> row, GraphSink sink) {
        Ticker ticker = new Ticker(text(row, "Symbol"));
        String observedAt = noon(text(row, "Date"));
        sink.vertex(ticker);
        metric(ticker, "Open", thousandths(text(row, "Open")), observedAt, sink);
        metric(ticker, "Close", thousandths(text(row, "Close")), observedAt, sink);
        metric(ticker, "Volume", (double) whole(text(row, "Volume")), observedAt, sink);
    }

    private static void metric(Ticker ticker, String name, double value, String observedAt, GraphSink sink) {
        if (value > 0) {
            Metric metric = new Metric(name, value);
            sink.vertex(metric);
            sink.edge(new TickerToMetric(ticker, metric, observedAt));
        }
    }

    private static String noon(String date) {
        long year = digits(date, 0, 4);
        long month = digits(date, 5, 7);
        long day = digits(date, 8, 10);
        if (date.length() != 10
                || date.charAt(4) != '-'
                || date.charAt(7) != '-'
                || year < 1
                || month < 1
                || month > 12
                || day < 1
                || day > 31) {
            throw new IllegalArgumentException(date);
        }
        return date.concat("T12:00:00Z");
    }

    private static long whole(String text) {
        return digits(text, 0, text.length());
    }

    private static long digits(String text, int from, int to) {
        long value = 0;
        for (int i = from; i < to; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                throw new IllegalArgumentException(text);
            }
            value = value * 10 + digit;
        }
        return value;
    }

    /** Rounds a price of six decimals in a long. */
    private static double thousandths(String price) {
        long millionths = 0;
        for (int i = 0; i < price.length(); i++) {
            char c = price.charAt(i);
            if (c >= '0' && c <= '9') {
                millionths = millionths * 10 + (c - '0');
            } else if (c != '.' || i != price.length() - 7) {
                throw new IllegalArgumentException(price);
            }
        }
        long rounded = (millionths + 500) / 1_000;
        return rounded / 1_000.0;
    }

    private void events(Map<String, ?> event, GraphSink sink) {
        if (!hasShape(event)) {
            learnShape(event);
        }
        String url = text(event, keys[0]);
        String code = text(event, keys[2]);
        User user = new User(url.substring(url.lastIndexOf('/') + 1), text(event, keys[1]));
        Item item = new Item(code.startsWith("sku-") ? code.substring(4) : code, whole(text(event, keys[3])));
        sink.vertex(user);
        sink.vertex(item);
        sink.edge(new UserToItem(user, item, text(event, keys[5]), text(event, keys[6]), whole(text(event, keys[4]))));
    }

    private boolean hasShape(Map<String, ?> event) {
        if (event.size() != shape.length) {
            return false;
        }
        int i = 0;
        for (String key : event.keySet()) {
            if (!key.equals(shape[i++])) {
                return false;
            }
        }
        return true;
    }

    private void learnShape(Map<String, ?> event) {
        shape = event.keySet().toArray(new String[0]);
        keys = new String[EVENT_FIELDS.size()];
        for (String key : shape) {
            int field = EVENT_FIELDS.indexOf(
                    key.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toLowerCase(Locale.ROOT));
            if (field >= 0) {
                keys[field] = key;
            }
        }
    }

    private static void packages(Map<String, ?> record, GraphSink sink) {
        Package source = new Package(text(record, "name"), text(record, "version"));
        sink.vertex(source);
        if (record.get("maintainer") instanceof Map<?, ?> person) {
            Maintainer maintainer = new Maintainer(text(person, "name"), text(person, "email"));
            sink.vertex(maintainer);
            sink.edge(new MaintainerToPackage(maintainer, source));
        }
        if (record.get("dependencies") instanceof Map<?, ?> dependencies) {
            for (Map.Entry<?, ?> group : dependencies.entrySet()) {
                String relation = ((String) group.getKey()).replace('-', '_');
                for (Object item : (List<?>) group.getValue()) {
                    if (((Map<?, ?>) item).get("name") instanceof String name) {
                        Package target = new Package(name, null);
                        sink.vertex(target);
                        sink.edge(new PackageToPackage(source, target, relation));
                    }
                }
            }
        }
    }

    private static String text(Map<?, ?> record, String key) {
        return (String) Objects.requireNonNull(record.get(key));
    }
}
