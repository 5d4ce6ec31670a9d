package io.graflo.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.zip.GZIPInputStream;

/** The workloads' input files. They are seeded, so every run reads the same bytes. */
public final class Data {
    /** As many as Debian's index has. */
    public static final int PACKAGES = 63_461;

    private static final int SYMBOLS = 500;
    private static final List<String> EXCHANGES = List.of("NYSE", "NASDAQ", "ARCA", "BATS");
    private static final List<String> EVENT_TYPES = List.of(
            "viewed", "viewed", "viewed", "viewed", "viewed", "viewed", "carted", "carted", "bought", "returned");
    private static final List<String> COUNTRIES = List.of("US", "DE", "FR", "GB", "JP", "BR", "IN", "CA", "AU", "NL");
    private static final List<String> DEVICES = List.of("phone", "desktop", "tablet");
    private static final List<String> PAGES = List.of("/", "/search", "/offers", "/category/garden", "/category/books");
    private static final List<String> RARE_RELATIONS =
            List.of("recommends", "suggests", "breaks", "conflicts", "pre-depends");

    private final Random random = new Random(20_240_101);
    private final Writer out;

    private Data(Writer out) {
        this.out = out;
    }

    /** A file of that many records. For packages, a count of {@link #PACKAGES} or more gives Debian's index if there is one. */
    public static Path file(Workload workload, int rows) throws IOException {
        String debian = System.getProperty("bench.debian");
        int packages = Math.min(rows, PACKAGES);
        return switch (workload) {
            case PRICES -> Folders.data("prices-" + rows + ".csv", out -> new Data(out).prices(rows));
            case EVENTS -> Folders.data("events-" + rows + ".jsonl", out -> new Data(out).events(rows));
            case PACKAGES ->
                debian != null && packages == PACKAGES
                        ? Folders.data("debian-" + Files.size(Path.of(debian)) + ".json", out -> unpack(debian, out))
                        : Folders.data("packages-" + packages + ".json", out -> new Data(out).packages(packages));
        };
    }

    /** The rows that follow that many of {@link #file}, which for prices come after its header. */
    public static Path next(Workload workload, int rows, int more) throws IOException {
        Path longer = file(workload, rows + more);
        int header = workload == Workload.PRICES ? 1 : 0;
        return Folders.data("next-" + longer.getFileName(), out -> {
            try (BufferedReader lines = Files.newBufferedReader(longer)) {
                for (int line = 0; line < header + rows + more; line++) {
                    String text = lines.readLine();
                    if (line < header || line >= header + rows) {
                        out.write(text + "\n");
                    }
                }
            }
        });
    }

    private static void unpack(String path, Writer out) throws IOException {
        try (InputStream file = Files.newInputStream(Path.of(path));
                Reader in = new InputStreamReader(
                        path.endsWith(".gz") ? new GZIPInputStream(file) : file, StandardCharsets.UTF_8)) {
            in.transferTo(out);
        }
    }

    /** A row per symbol per day. One in fifty has no volume, which the manifest filters out. */
    private void prices(int rows) throws IOException {
        out.write("Date,Symbol,Open,High,Low,Close,Volume,Dividends,Splits,Exchange,Currency\n");
        long[] last = random.longs(SYMBOLS, 5_000_000, 500_000_000).toArray();
        for (int row = 0; row < rows; row++) {
            int symbol = row % SYMBOLS;
            long step = last[symbol] / 50;
            long open = Math.max(1_000_000, last[symbol] - step / 2 + random.nextLong(step));
            long close = Math.max(1_000_000, open - step + random.nextLong(2 * step));
            last[symbol] = close;
            out.write(String.join(
                    ",",
                    LocalDate.of(2010, 1, 1).plusDays(row / SYMBOLS).toString(),
                    Integer.toString(50_000 + symbol * 2_917, 36)
                            .toUpperCase(Locale.ROOT)
                            .replaceFirst("^[0-9]", "X$0"),
                    price(open),
                    price(Math.max(open, close) + random.nextLong(step)),
                    price(Math.min(open, close) - random.nextLong(step)),
                    price(close),
                    String.valueOf(random.nextInt(50) == 0 ? 0 : 100 * (1 + random.nextInt(500_000))),
                    random.nextInt(90) == 0 ? price(random.nextLong(2_000_000)) : "0",
                    "0",
                    EXCHANGES.get(symbol % EXCHANGES.size()),
                    "USD\n"));
        }
    }

    /** No price lies halfway between two thousandths, since the peers round such a one differently from Python. */
    private static String price(long millionths) {
        long untied = millionths % 1_000 == 500 ? millionths + 1 : millionths;
        return untied / 1_000_000 + "." + padded(untied % 1_000_000, 6);
    }

    /** 50,000 users and 20,000 items. A user keeps one country, and an item one price. */
    private void events(int rows) throws IOException {
        Instant now = Instant.parse("2024-01-01T00:00:00Z");
        for (int row = 0; row < rows; row++) {
            now = now.plusSeconds(random.nextInt(5));
            int user = random.nextInt(50_000);
            int item = random.nextInt(20_000);
            out.write("{\"eventId\":\"e" + padded(row, 9) + "\",\"eventType\":\"" + pick(EVENT_TYPES)
                    + "\",\"occurredAt\":\"" + now + "\",\"userUrl\":\"https://shop.example/users/u" + padded(user, 6)
                    + "\",\"countryCode\":\"" + COUNTRIES.get(user % COUNTRIES.size())
                    + "\",\"itemCode\":\"sku-" + padded(item, 7) + "\",\"itemCount\":\"" + (1 + random.nextInt(12))
                    + "\",\"priceCents\":\"" + (99 + item * 7_919 % 50_000) + "\",\"deviceKind\":\"" + pick(DEVICES)
                    + "\",\"referrerURL\":\"https://shop.example" + pick(PAGES) + "\"}\n");
        }
    }

    /** Shaped like Debian's index: five or six dependencies on average, and a few entries with no name. */
    private void packages(int rows) throws IOException {
        for (int row = 0; row < rows; row++) {
            StringJoiner dependencies =
                    new StringJoiner(", ", "{", "}").add(dependencies("depends", 1 + random.nextInt(8)));
            for (String relation : RARE_RELATIONS) {
                if (random.nextInt(10) == 0) {
                    dependencies.add(dependencies(relation, 1 + random.nextInt(3)));
                }
            }
            if (random.nextInt(8) == 0) {
                dependencies.add("\"depends_aliases\": [{\"source\": \"lib1\", \"target\": \"lib2\"}]");
            }
            int team = random.nextInt(2_000);
            out.write((row == 0 ? "[\n" : ",\n") + "{\"name\": \"lib" + row + "\", \"version\": \"" + random.nextInt(20)
                    + "." + random.nextInt(50)
                    + "-1\", \"dependencies\": " + dependencies + ", \"description\": \"shared library number " + row
                    + " and its data files\", \"maintainer\": {\"name\": \"Team " + team + "\", \"email\": \"team"
                    + team + "@example.org\"}}");
        }
        out.write("\n]\n");
    }

    private String dependencies(String relation, int count) {
        StringJoiner items = new StringJoiner(", ", "\"" + relation + "\": [", "]");
        for (int i = 0; i < count; i++) {
            items.add("{\"name\": \"lib" + random.nextInt(75_000)
                    + (random.nextBoolean() ? "\"}" : "\", \"version\": \">= 2.34\"}"));
        }
        return items.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(digits - text.length()) + text;
    }
}
