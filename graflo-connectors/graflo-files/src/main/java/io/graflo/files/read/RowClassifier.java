package io.graflo.files.read;

import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ColumnMatcher;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.spi.source.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the records below a header from comments, repeated headers and footers. All threads of a table share it. */
final class RowClassifier {
    /** What a row is. */
    enum Verdict {
        RECORD(""),
        SKIPPED(""),
        REMARK("the line may be a footer or a comment; " + ReadRequest.add("skip_footer: 1")
                + " or format: {comment: ITS START} to skip it, or format: {skip_footer: 0} to read it"),
        TOTALS("the row seems to hold totals; " + ReadRequest.add("skip_footer: 1")
                + " to skip it, or format: {skip_footer: 0} to read it");

        /** Why such a row is set aside, or empty. */
        final String fault;

        Verdict(String fault) {
            this.fault = fault;
        }
    }

    static final Setting SKIP_LAST = Option.SKIP_FOOTER.of("1");

    private static final Set<String> TOTALS = Set.of(
            "total",
            "totals",
            "total:",
            "grand total",
            "subtotal",
            "sum",
            "gesamt",
            "summe",
            "totaal",
            "totale",
            "totalt",
            "total general",
            "total général");

    private final int width;
    private final List<String> header = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final boolean headerDeclared;
    private final boolean footerDeclared;

    /** Whether the first column holds ids or numbers, so that prose there is no record. */
    private final boolean keyed;

    /** Whether it holds numbers or dates, so that no word there is one. */
    private final boolean numbered;

    private final boolean totalIsValue;
    private final Set<String> notes = ConcurrentHashMap.newKeySet();

    /** For each first byte of a cell, a bit for each length at which the cell may be more than a value. */
    private final long[] suspects = new long[256];

    /** The first column that has a name. */
    final int firstNamed;

    /** The header is empty if the table has none. */
    RowClassifier(List<String> written, int width, List<Line> sample, Format format) {
        this.width = width;
        headerDeclared = format.has(Option.HEADER);
        footerDeclared = format.has(Option.SKIP_FOOTER);
        int rows = 0;
        int codes = 0;
        int values = 0;
        int totals = 0;
        for (Line row : sample) {
            if (TOTALS.contains(row.cell(0).toLowerCase(Locale.ROOT))) {
                totals++;
            } else if ((row.filled() > 1 || width == 1)
                    && !row.cell(0).isEmpty()
                    && !row.cells().equals(written)) {
                rows++;
                codes += CellKind.isCode(row.cell(0)) ? 1 : 0;
                values += CellKind.of(row.cell(0)).isValue() ? 1 : 0;
            }
        }
        keyed = codes > 0 && 5 * codes >= 4 * rows;
        numbered = keyed && 5 * values >= 4 * rows;
        totalIsValue = totals > 1;
        int named = -1;
        for (String cell : written) {
            named = named < 0 && !cell.isEmpty() ? header.size() : named;
            header.add(ColumnMatcher.fold(cell));
            suspect(cell);
        }
        firstNamed = Math.max(named, 0);
        names.addAll(header);
        names.remove("");
        for (String label : TOTALS) {
            suspect(label);
        }
        // The last starts the byte-order mark of a file that was appended.
        for (int sign : new int[] {'#', '/', '-', '`', '(', 0xef}) {
            suspects[sign] = -1;
        }
    }

    private void suspect(String cell) {
        for (String spelling : List.of(cell, cell.toLowerCase(Locale.ROOT), cell.toUpperCase(Locale.ROOT))) {
            byte[] bytes = spelling.getBytes(StandardCharsets.UTF_8);
            if (bytes.length > 0) {
                suspects[bytes[0] & 0xff] |= 1L << bytes.length;
            }
        }
    }

    /** Whether a row of several cells needs a {@link #verdict}, given its first cell or that of {@link #firstNamed}. */
    boolean isSuspect(byte first, int length) {
        return (suspects[first & 0xff] >>> length & 1) != 0;
    }

    /**
     * What a row that is not empty is.
     *
     * @param bare whether its first cell has no quotes
     * @param last whether it is the last of the file
     * @throws BadInputException if it is the header of other columns
     */
    Verdict verdict(List<String> cells, boolean bare, boolean last, long line) {
        String first = cells.get(0);
        boolean lone = cells.size() - Collections.frequency(cells, "") == 1 && !first.isEmpty();
        boolean comment = bare && CellKind.isComment(first);
        if ((comment && (cells.size() != width || (lone && keyed))) || (bare && isRuleOrCount(cells, lone))) {
            return skip("has comment lines, which were skipped");
        }
        if (isHeader(cells, line)) {
            return skip("repeats its header, which was skipped");
        }
        if (footerDeclared) {
            return Verdict.RECORD;
        }
        if (width == 1) {
            return comment || (bare && first.startsWith("#") && CellKind.isEmptyComment(first))
                    ? Verdict.REMARK
                    : Verdict.RECORD;
        }
        if ((comment && (keyed || lone)) || ((lone || cells.size() < width) && isRemark(cells, last))) {
            return Verdict.REMARK;
        }
        return ((keyed && !first.isEmpty()) || last) && isTotals(cells) ? Verdict.TOTALS : Verdict.RECORD;
    }

    /** Whether a row that lacks cells starts with text that is unlike the first column's. */
    private boolean isRemark(List<String> cells, boolean last) {
        String first = cells.get(0);
        if (CellKind.of(first) != CellKind.TEXT) {
            return false;
        }
        int space = first.indexOf(' ');
        if (space < 0) {
            return !CellKind.isCode(first) && (cells.size() == 1 ? keyed : numbered && cells.size() >= width);
        }
        return keyed || cells.size() == 1 || (last && (first.lastIndexOf(' ') > space || first.contains(":")));
    }

    private Verdict skip(String note) {
        notes.add(note);
        return Verdict.SKIPPED;
    }

    /** A line of dashes or a bare {@code #}, or one such as {@code (2 rows affected)}, as SQL clients print. */
    private boolean isRuleOrCount(List<String> cells, boolean lone) {
        String first = cells.get(0);
        if (lone && first.startsWith("(")) {
            return first.matches("\\(\\d+ \\p{L}[\\p{L} ()]*\\)") && (keyed || width > 1);
        }
        if (!first.startsWith("--") && !first.startsWith("#")) {
            return false;
        }
        return (keyed || width > 1) && String.join("", cells).matches("-[-+]+|#+");
    }

    private boolean isHeader(List<String> cells, long line) {
        if (cells.size() <= firstNamed || !names.contains(fold(cells.get(firstNamed)))) {
            return false;
        }
        int known = 0;
        int filled = 0;
        boolean same = true;
        for (int i = 0; i < Math.max(cells.size(), header.size()); i++) {
            String cell = i < cells.size() ? fold(cells.get(i)) : "";
            filled += cell.isEmpty() ? 0 : 1;
            known += names.contains(cell) ? 1 : 0;
            same &= cell.equals(i < header.size() ? header.get(i) : "");
        }
        if (same) {
            return width > 1 || keyed;
        }
        if (!headerDeclared && known > 1 && 2 * known > filled) {
            throw new BadInputException(
                    line,
                    "this row seems to be a header with other columns than the first; give each table a file of its"
                            + " own or, if it is a record, " + ReadRequest.add("header: LINE")
                            + " with the line of the header");
        }
        return false;
    }

    /** After the byte-order mark of an appended file, a quote does not start its cell. */
    static String fold(String cell) {
        return ColumnMatcher.fold(cell.startsWith("\uFEFF") ? cell.replace("\"", "") : cell);
    }

    private boolean isTotals(List<String> cells) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        if (totalIsValue || filled.isEmpty() || !TOTALS.contains(filled.get(0).toLowerCase(Locale.ROOT))) {
            return false;
        }
        return filled.stream().skip(1).allMatch(cell -> CellKind.of(cell) != CellKind.TEXT);
    }

    List<String> notes() {
        return List.copyOf(new TreeSet<>(notes));
    }
}
