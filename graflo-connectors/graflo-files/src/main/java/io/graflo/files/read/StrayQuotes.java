package io.graflo.files.read;

import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;

/** Tells a quote that is part of a cell's text from one that encloses a cell with line breaks. */
final class StrayQuotes {
    private static final int LINES = 50;

    private StrayQuotes() {}

    /** Whether the lines of a row that spans several would be rows of the table if its quotes were text. */
    static boolean swallowRows(CsvDialect unquoted, byte[] bytes, int from, int to, int width) {
        CsvTokenizer lines = new CsvTokenizer(unquoted, bytes, from, to);
        if (width < 2 || !lines.next() || lines.count() != width) {
            return false;
        }
        boolean tabs = unquoted.delimiter[0] == '\t';
        int key = tabs ? width : 0;
        while (key < width && !isKey(lines, key)) {
            key++;
        }
        int later = 0;
        int fitting = 0;
        for (; later < LINES && lines.next(); later++) {
            fitting += lines.count() == width && (key == width || isKey(lines, key)) ? 1 : 0;
        }
        // Two lines of prose have the right number of commas too often.
        return 2 * fitting > later && (key < width || tabs || (width > 2 && fitting > 1));
    }

    /** An id or a number, which rows have in the same column and the lines of a long text do not. */
    private static boolean isKey(CsvTokenizer line, int column) {
        String cell = line.text(column, false);
        return CellKind.isCode(cell) && cell.indexOf('"') < 0;
    }

    /** The key to write if the quotes of that row do not mean what they were taken for. */
    static Setting advice(CsvDialect dialect, String row) {
        return !dialect.backslash && row.contains("\\" + (char) dialect.quote)
                ? Option.ESCAPE.of("backslash")
                : Option.QUOTE.of("none");
    }

    static String remedy(Setting advice) {
        return advice.option() == Option.ESCAPE
                ? "if a backslash escapes quotes, " + ReadRequest.add("escape: backslash")
                : "if quotes are text, " + ReadRequest.add("quote: none");
    }
}
