package io.graflo.files.api;

import io.graflo.runtime.binding.Api;
import io.graflo.spi.Json;
import java.math.BigDecimal;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** A connector's request with one value for each {@code {name}}. A value stays text, wherever it stands. */
record RequestTemplate(Api.Request request, Map<String, ?> values) {
    String path() {
        return fill(request.path(), value -> {
            if (value.matches("\\.{0,2}")) {
                throw new ApiFault("'" + value + "' cannot be filled in " + request.path()
                        + ", which would become the path of something else");
            }
            return encode(value);
        });
    }

    Map<String, @Nullable Object> params() {
        return fill(request.params());
    }

    @Nullable
    String body() {
        if (request.body() instanceof String text) {
            boolean form = request.headers().toString().contains("x-www-form-urlencoded");
            return fill(
                    text,
                    form ? RequestTemplate::encode : value -> Json.text(value).replaceAll("^\"|\"$", ""));
        }
        return request.body() == null ? null : Json.strictText(fillValue(request.body()));
    }

    private Map<String, @Nullable Object> fill(Map<?, ?> entries) {
        Map<String, @Nullable Object> filled = new LinkedHashMap<>();
        entries.forEach((key, value) -> filled.put(String.valueOf(key), fillValue(value)));
        return filled;
    }

    /** Text that is just one {@code {name}} becomes that value, so that a number stays one in JSON. */
    private @Nullable Object fillValue(@Nullable Object value) {
        if (value instanceof String text) {
            Matcher whole = Api.PLACEHOLDER.matcher(text);
            return whole.matches() && values.containsKey(whole.group(1))
                    ? values.get(whole.group(1))
                    : fill(text, UnaryOperator.identity());
        } else if (value instanceof List<?> items) {
            return items.stream().map(this::fillValue).toList();
        }
        return value instanceof Map<?, ?> entries ? fill(entries) : value;
    }

    private String fill(String text, UnaryOperator<String> escape) {
        return Api.PLACEHOLDER.matcher(text).replaceAll(match -> {
            Object value = values.get(match.group(1));
            return Matcher.quoteReplacement(value == null ? match.group() : escape.apply(text(value)));
        });
    }

    static String text(Object value) {
        return value instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number).toPlainString()
                : value instanceof Map || value instanceof List ? Json.strictText(value) : value.toString();
    }

    static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** A query in which a list repeats its parameter, and null leaves it out. */
    static String query(Map<String, ?> params) {
        StringJoiner query = new StringJoiner("&");
        params.forEach((name, value) -> {
            for (Object one : value instanceof List<?> many ? many : Collections.singleton(value)) {
                if (one != null) {
                    query.add(encode(name) + "=" + encode(text(one)));
                }
            }
        });
        return query.toString();
    }

    /** The address with that query after its own, in which parameters of the same names give way. */
    static URI withQuery(URI address, String query) {
        if (query.isEmpty()) {
            return address;
        }
        StringJoiner merged = new StringJoiner("&", address.toString().replaceFirst("[?#].*", "") + "?", "");
        if (address.getRawQuery() != null) {
            for (String pair : address.getRawQuery().split("&", -1)) {
                if (!("&" + query).contains("&" + pair.replaceFirst("=.*", "") + "=")) {
                    merged.add(pair);
                }
            }
        }
        return URI.create(merged.add(query).toString());
    }
}
