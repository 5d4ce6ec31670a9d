package io.graflo.files.read;

import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ColumnMatcher;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the header among a table's first rows: it is the first row that is no comment, title or label row. It
 * looks past that many titles and label rows, and any number of comments. /
 */
record HeaderSearch(TableHead rows, ReadRequest request, int depth) {

    /**
     * Where a table starts.
     *
     * @param index the row of the header; if there is none, the first row
     * @param matches how many of the manifest's names the row has
     * @param doubt why the run must stop rather than guess, or null
     */
    record Found(
            int index,
            boolean isHeader,
            int matches,
            @Nullable BadInputException doubt) {}

    /** The start of a table that has several columns or that the format describes; null if there is none. */
    @Nullable
    Found find() {
        if (request.format().has(Option.HEADER)) {
            return declared();
        }
        int first = 0;
        for (int titles = 0; rows.has(first) && isRemark(first); first++) {
            if (!rows.get(first).isComment() && ++titles > depth) {
                return null;
            }
        }
        if (!rows.has(first)) {
            return null;
        }
        int rival = rivalOf(first);
        return rival < 0 ? accept(first) : areLabels(first, rival) ? accept(rival) : either(first, rival);
    }

    /** The start of a table of one column, where a title and a row look alike; null if there is no row. */
    @Nullable
    Found findSingleColumn() {
        int first = 0;
        boolean inBlock = false;
        for (int i = 0; rows.has(i + 1); i++) {
            inBlock |= rows.get(i).isComment();
            if (!rows.get(i).isComment() && !CellKind.isEmptyComment(rows.get(i).cell(0))) {
                break;
            }
            first = inBlock ? i + 1 : 0;
        }
        if (!rows.has(first)) {
            return null;
        }
        boolean titled = matches(first) == 0
                && rows.has(first + 1)
                && rows.get(first + 1).afterGap()
                && isEvident(first + 1);
        return accept(titled ? first + 1 : first);
    }

    private @Nullable Found declared() {
        int line = request.format().number(Option.HEADER);
        List<String> columns = request.format().list(Option.COLUMNS);
        int index = line == 0 ? request.format().number(Option.SKIP_ROWS) : 0;
        while (rows.has(index)
                && (line > 0
                        ? rows.get(index).number() < line
                        : rows.get(index).isComment() && rows.get(index).filled() == 1)) {
            index++;
        }
        if (!rows.has(index)) {
            return null;
        }
        Line row = rows.get(index);
        int fit = columns.isEmpty() ? (line == 0 ? 0 : matches(index)) : row.size() == columns.size() ? 1 : 0;
        BadInputException doubt = line == 0 || row.number() == line
                ? null
                : new BadInputException(
                        0,
                        "line " + line + " is empty or a comment, so it is no header; the next row would be header: "
                                + row.number());
        return new Found(index, line > 0, fit, doubt);
    }

    /** A comment; a title, which has one cell; or a label with a colon, and its value. */
    private boolean isRemark(int index) {
        Line row = rows.get(index);
        if (row.isComment()) {
            return true;
        }
        if (row.filled() == 1) {
            // The column of a data frame's index has no name.
            return matches(index) == 0 && !(row.size() == 2 && row.cell(0).isEmpty());
        }
        return row.filled() == 2 && row.first().endsWith(":") && !row.cell(1).endsWith(":");
    }

    /** A later row with more of the manifest's names, or else one that heads a wider table; or -1. */
    private int rivalOf(int first) {
        Line start = rows.get(first);
        int most = matches(first);
        boolean unnamed = most == 0;
        int byName = -1;
        int byShape = -1;
        int widest = start.filled();
        for (int i = first + 1; i <= first + depth && (unnamed || most < request.names()) && rows.has(i); i++) {
            Line row = rows.get(i);
            if (row.isComment() || row.filled() < Math.min(start.filled(), 2)) {
                continue;
            }
            int matches = matches(i);
            if (matches > most
                    && (matches > 1 || (start.filled() <= row.filled() && !(row.hasFigure() && isValues(i))))) {
                most = matches;
                byName = i;
            } else if (unnamed && byShape < 0 && headsOtherTable(first, i, widest)) {
                byShape = i;
            }
            widest = Math.max(widest, row.filled());
        }
        return byName >= 0 ? byName : byShape;
    }

    private boolean headsOtherTable(int first, int index, int widest) {
        Line row = rows.get(index);
        // A label and its figure are no header, so the first row of words below them may be.
        Line start = rows.get(first);
        if (start.filled() == 2 && start.hasFigure() && !isRemark(index) && !row.hasFigure() && !isValues(first)) {
            return true;
        }
        if (row.filled() <= widest) {
            boolean apart = row.afterGap() ? widest == 2 : hasSign(rows.get(index - 1)) && hasSign(rows.get(first));
            return apart && !hasSign(row) && isEvident(index);
        }
        List<Line> below = rows.sample(index + 1);
        int wider = 0;
        for (Line other : below) {
            wider += other.filled() > widest ? 1 : 0;
        }
        return 2 * wider > below.size() && !isValues(index) && (isApart(first, index, widest) || isEvident(index));
    }

    private boolean isApart(int first, int index, int widest) {
        Line row = rows.get(index);
        return row.afterGap() || row.size() > rows.get(first).size() || 2 * widest <= row.filled();
    }

    /** Whether the rows from the first to the header only describe the table. */
    private boolean areLabels(int first, int index) {
        Line header = rows.get(index);
        boolean named = matches(index) > 0;
        int widest = 0;
        for (int i = first; i < index; i++) {
            Line row = rows.get(i);
            if (isRemark(i) || hasSign(row) || row.first().endsWith(":")) {
                continue;
            }
            boolean narrow = row.filled() < header.filled()
                    ? row.filled() <= 2 || 2 * row.filled() <= header.filled() || (named && header.afterGap())
                    : row.filled() == 2 && named && header.afterGap();
            if (!narrow
                    || (isUpperHeader(row, header) && (!named || matches(i) > 0))
                    || CellKind.of(row.first()).isValue()
                    || matches(i) > 1
                    || (i == first && header.cells().containsAll(row.cells()))) {
                return false;
            }
            widest = Math.max(widest, row.filled());
        }
        if (named || widest == 0) {
            return true;
        }
        List<Line> between = rows.sample(first + 1);
        between.removeIf(row -> row.number() >= header.number());
        boolean ownTable = between.size() > 1 && TableHead.kindOf(between, 1, 2).isValue();
        return !ownTable && isApart(first, index, widest) && (header.afterGap() || isEvident(index));
    }

    /** Whether the row's words head groups of the header's columns, or a column that the header leaves without a name. */
    private static boolean isUpperHeader(Line row, Line header) {
        if (header.afterGap() || row.hasFigure()) {
            return false;
        }
        int start = row.cells().indexOf(row.first());
        return row.cells().subList(start, start + row.filled()).contains("")
                || header.cell(start).isEmpty();
    }

    /** Takes that row as the header, unless it is a record, or the rows above may be. */
    private Found accept(int index) {
        Line row = rows.get(index);
        int matches = matches(index);
        Line above = rows.get(Math.max(index - 1, 0));
        boolean commented = index > 0 && above.isComment() && above.size() == row.size();
        if (commented && matches(index - 1) > matches) {
            return new Found(index - 1, true, matches(index - 1), null);
        }
        if (matches > 0) {
            return new Found(index, true, matches, null);
        }
        List<String> columns = request.format().list(Option.COLUMNS);
        if (isValues(index)) {
            if (!columns.isEmpty() && index == 0) {
                return new Found(index, false, 0, null);
            }
            // The header only looked like a comment, or like a title for want of its second name.
            if (index > 0
                    && above.size() == row.size()
                    && ((commented && (row.size() > 1 || index == 1)) || (row.size() == 2 && above.filled() == 1))
                    && isEvident(index - 1)) {
                for (int later = index + 1; commented && later < index + TableHead.SAMPLE && rows.has(later); later++) {
                    if (rows.get(later).size() == row.size()
                            && !rows.get(later).cells().equals(above.cells())
                            && !rows.get(later).hasFigure()
                            && isEvident(later)) {
                        return either(index - 1, later);
                    }
                }
                return new Found(index - 1, true, 0, null);
            }
            return headerless(index, "holds values, not the names of columns");
        }
        if (!columns.isEmpty() && !isEvident(index)) {
            return headerless(index, "may be a header or a record");
        }
        if (index == 0 || row.afterGap() || isEvident(index)) {
            return new Found(index, true, 0, null);
        }
        int words = 0;
        for (int i = 0; i < index; i++) {
            words += rows.get(i).first().indexOf(' ') < 0 && rows.get(i).filled() == 1 && !hasSign(rows.get(i)) ? 1 : 0;
        }
        boolean mayBeOneColumn = !rows.get(0).isComment() && (row.filled() == 2 || words > 1 || !rows.has(index + 1));
        if (commented && row.size() > 1) {
            return either(index - 1, index);
        }
        return mayBeOneColumn ? either(0, index) : new Found(index, true, 0, null);
    }

    private Found headerless(int index, String finding) {
        long line = rows.get(index).number();
        String columns = request.format().has(Option.COLUMNS) ? "" : ", columns: [NAME, ...]";
        return new Found(
                index,
                true,
                0,
                new BadInputException(
                        0,
                        "line " + line + " " + finding + "; if there is no header, "
                                + ReadRequest.add("header: false" + columns) + ", or else "
                                + ReadRequest.add("header: " + line),
                        Option.HEADER.of(false)));
    }

    private Found either(int one, int other) {
        long first = rows.get(one).number();
        long second = rows.get(other).number();
        return new Found(
                other,
                true,
                matches(other),
                new BadInputException(
                        0,
                        "cannot tell whether line " + first + " or line " + second + " is the header; "
                                + ReadRequest.add("header: " + first) + " or format: {header: " + second + "}"
                                + (other == one + 1 && isUpperHeader(rows.get(one), rows.get(other))
                                        ? "; if both are, format: {header: " + first
                                                + ", skip_rows: 1} reads by the first"
                                        : ""),
                        Option.HEADER.of(first)));
    }

    private int matches(int index) {
        List<String> columns = request.format().list(Option.COLUMNS);
        List<String> cells = rows.get(index).cells();
        if (!columns.isEmpty()) {
            List<String> names = columns.stream().map(ColumnMatcher::fold).toList();
            return (int) cells.stream()
                    .map(ColumnMatcher::fold)
                    .filter(names::contains)
                    .count();
        }
        return request.names() == 0 ? 0 : new ColumnMatcher(cells, request).matches();
    }

    private static boolean hasSign(Line row) {
        return row.cell(0).length() > 1
                && (row.cell(0).startsWith("#") || row.cell(0).startsWith("%"));
    }

    /** Whether the row has names above values. */
    private boolean isEvident(int index) {
        return HeaderContrast.of(rows, index).isEvident();
    }

    private boolean isValues(int index) {
        return HeaderContrast.of(rows, index).isValues();
    }
}
