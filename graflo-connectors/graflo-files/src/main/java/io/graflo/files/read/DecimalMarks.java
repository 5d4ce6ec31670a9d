package io.graflo.files.read;

import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.runtime.value.DecimalText;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.NumberStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Watches a table without a {@code locale} for numbers with two readings: beside {@code 12,50}, the cell {@code 1.200}
 * may be a thousand times what it seems. All threads of a table share it; each field is only ever set.
 */
final class DecimalMarks {
    private final List<String> names;

    /** Whether each column's cells would be read as numbers. */
    private final boolean[] numeric;

    private final @Nullable String[] doubtful;

    /** Whether a cell such as {@code 0.5} has shown that the column's points start fractions. */
    private final boolean[] fractional;

    private volatile @Nullable String withComma;

    DecimalMarks(List<String> names, boolean[] numeric) {
        this.names = names;
        this.numeric = numeric;
        doubtful = new String[numeric.length];
        fractional = new boolean[numeric.length];
    }

    void see(int column, String cell) {
        int start = cell.startsWith("-") ? 1 : 0;
        int mark = DecimalText.skipDigits(cell, start);
        if (mark == start || mark >= cell.length() - 1) {
            return;
        }
        int end = DecimalText.skipDigits(cell, mark + 1);
        boolean group = end - mark == 4 && mark - start <= 3 && cell.charAt(start) != '0';
        if (cell.charAt(mark) == '.' && end == cell.length()) {
            if (!group) {
                fractional[column] = true;
            } else if (doubtful[column] == null) {
                doubtful[column] = cell;
            }
        } else if (withComma == null) {
            boolean fraction = cell.charAt(mark) == ','
                    ? !group && end == cell.length()
                    : group && cell.charAt(mark) == '.' && cell.matches("[-\\d.]+,\\d+");
            withComma = fraction ? cell : withComma;
        }
    }

    /** Gives a note and the locales that fit, if a column that would be read as numbers has those of a locale. */
    void advise(List<TableHead.Line> sample, BiConsumer<String, Setting> note) {
        for (int i = 0; i < numeric.length; i++) {
            List<String> cells = new ArrayList<>();
            for (int row = 0; numeric[i] && row < sample.size(); row++) {
                String cell = sample.get(row).cell(i).strip();
                if (CellKind.of(cell) == CellKind.NUMBER) {
                    cells.add(cell);
                }
            }
            if (cells.stream().anyMatch(cell -> cell.indexOf(',') > 0)
                    && TableHead.kindOf(sample, i, 1) == CellKind.NUMBER) {
                String fractions = cells.stream().anyMatch(cell -> cell.matches(".*\\h.*")) ? "fr" : "de";
                List<String> locales = Stream.of("en", fractions)
                        .filter(locale -> allWrittenBy(locale, cells))
                        .toList();
                note.accept(
                        "has numbers with a comma in column '" + names.get(i) + "', which are text; " + remedy(locales),
                        new Setting(Option.LOCALE, locales));
                return;
            }
        }
    }

    /** Names each reading that all the cells have, since a wrong locale changes them a thousandfold. */
    private static String remedy(List<String> locales) {
        List<String> keys = locales.stream()
                .map(locale -> ReadRequest.add("locale: " + locale))
                .toList();
        return switch (keys.size()) {
            case 0 ->
                "no usual locale writes them all, so remove signs such as $ or % in a step, and then call parse_number";
            case 1 ->
                "to read commas as " + (locales.contains("en") ? "grouping thousands, " : "starting fractions, ")
                        + keys.get(0);
            default -> "if commas group thousands, " + keys.get(0) + "; if they start fractions, " + keys.get(1);
        };
    }

    private static boolean allWrittenBy(String locale, List<String> cells) {
        NumberStyle style = new NumberStyle(locale);
        return cells.stream().allMatch(cell -> style.plain(cell) != null);
    }

    boolean hasSeenComma() {
        return withComma != null;
    }

    /** Whether a column that is read as numbers could have two readings. */
    boolean matters() {
        return IntStream.range(0, numeric.length).anyMatch(column -> numeric[column]);
    }

    /** Stops the run if a cell so far has two readings. */
    void check() {
        for (int i = 0; i < numeric.length && withComma != null; i++) {
            if (numeric[i] && doubtful[i] != null && !fractional[i]) {
                throw new BadInputException(
                        0,
                        "'" + doubtful[i] + "' in column '" + names.get(i) + "' may be a fraction or, beside '"
                                + withComma
                                + "', a whole number; " + ReadRequest.add("locale: de")
                                + " if points group thousands, or format: {locale: en} if they start fractions",
                        Option.LOCALE.of("de"));
            }
        }
    }
}
