package io.graflo.read;

import io.graflo.runtime.input.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's separator and header among its first rows. The header is the row that has most of the names that are
 * looked for; of equals, the first that is no title and that the rows below agree with.
 */
final class HeaderSearch {
    private static final int ROWS = 50;
    private static final String SEPARATORS = ",;\t|";

    /** How much a row looks like the header of those below it. */
    enum Look {
        TITLE,
        /** It is about as wide as the rows around it. */
        WIDE,
        /** Also, most rows below it fit under it. */
        AGREED
    }

    /**
     * A row that may be the header.
     *
     * @param rows the first rows that are not empty, as that separator splits them
     * @param rowsAbove how many of them precede it
     */
    record Candidate(char separator, CsvDialect dialect, Header header, List<Row> rows, int rowsAbove, Look look) {
        private Row row() {
            return rows.get(rowsAbove);
        }

        /** The offset of the line after it. */
        int end() {
            return row().end();
        }

        /** How many cells stand in rows of just its width. */
        private int cellsInLine() {
            int cells = 0;
            for (int i = rowsAbove; i < rows.size() && look != Look.TITLE; i++) {
                cells += rows.get(i).width() == row().width() ? row().width() : 0;
            }
            return cells;
        }
    }

    /**
     * A row that is not empty.
     *
     * @param cells without the empty ones at its end
     * @param width with those
     */
    record Row(List<String> cells, int width, int end) {}

    private HeaderSearch() {}

    /**
     * The best candidate in the start of a file, or null if it has no row.
     *
     * @throws BadInputException if no name tells the header, and neither does the shape of the rows
     */
    static @Nullable Candidate find(Block start, char usual, Input input, ExpectedColumns expected) {
        Candidate best = null;
        Candidate rival = null;
        int names = input.needs().size() + expected.names().size();
        for (char separator : (usual + SEPARATORS.replace(String.valueOf(usual), "")).toCharArray()) {
            CsvDialect dialect = new CsvDialect(separator);
            List<Row> rows = readRows(start, dialect);
            int usualWidth = medianWidth(rows);
            for (int i = 0; i < rows.size(); i++) {
                Header header = new Header(rows.get(i).cells(), input, expected);
                Candidate candidate = new Candidate(separator, dialect, header, rows, i, look(rows, i, usualWidth));
                if (names > 0 && header.matches() == names && candidate.look() == Look.AGREED) {
                    return candidate;
                }
                int order = best == null ? 1 : compare(candidate, best);
                if (order > 0) {
                    best = candidate;
                    rival = null;
                } else if (order == 0) {
                    rival = candidate;
                }
            }
        }
        if (best != null && best.header().matches() == 0 && best.look() != Look.TITLE) {
            refuseAGuess(best, best.separator() == '\t' ? null : rival);
        }
        return best;
    }

    private static int compare(Candidate one, Candidate other) {
        int order = Integer.compare(one.header().matches(), other.header().matches());
        order = order != 0 ? order : one.look().compareTo(other.look());
        order = order != 0 ? order : Integer.compare(other.end(), one.end());
        return order != 0 ? order : Integer.compare(one.cellsInLine(), other.cellsInLine());
    }

    private static void refuseAGuess(Candidate best, @Nullable Candidate rival) {
        if (rival != null) {
            throw new BadInputException(
                    0,
                    "cannot tell whether '" + best.separator() + "' or '" + rival.separator()
                            + "' separates the cells; declare the columns, or quote the cells that hold the other");
        }
        int at = best.rowsAbove();
        if (at == 0) {
            return;
        }
        List<Row> rows = best.rows();
        boolean belowTitle = look(rows, at - 1, medianWidth(rows)) == Look.TITLE;
        boolean aboveData = at + 1 < rows.size() && hasNumber(rows.get(at + 1));
        if (hasNumber(best.row()) || !(belowTitle || aboveData)) {
            throw new BadInputException(
                    0,
                    "cannot tell which line is the header: the first does not agree with the rows, and the first that"
                            + " does may be data; remove a title, quote the cells that hold '" + best.separator()
                            + "', or declare the columns");
        }
    }

    /** Years do not count, since they name columns too. */
    private static boolean hasNumber(Row row) {
        return row.cells().stream().anyMatch(cell -> cell.matches("(?!(19|20)\\d\\d$)-?\\d[\\d.,]*"));
    }

    private static Look look(List<Row> rows, int at, int usualWidth) {
        Row row = rows.get(at);
        int filled = row.cells().size() - Collections.frequency(row.cells(), "");
        if (filled == row.width() - 1 && row.cells().get(0).isEmpty()) {
            // An index column often has no name.
            filled++;
        }
        if (usualWidth < 2 || filled < 2 || 2 * filled <= usualWidth) {
            return Look.TITLE;
        }
        int below = rows.size() - at - 1;
        int fitting = 0;
        for (Row other : rows.subList(at + 1, rows.size())) {
            fitting += other.width() > 1 && other.cells().size() <= row.width() ? 1 : 0;
        }
        boolean agreed = below == 0 ? at == 0 : 2 * fitting >= below && !hasOtherSeparator(rows.get(at + 1));
        return agreed ? Look.AGREED : Look.WIDE;
    }

    private static boolean hasOtherSeparator(Row row) {
        return row.width() == 1 && row.cells().get(0).chars().anyMatch(c -> SEPARATORS.indexOf(c) >= 0);
    }

    private static List<Row> readRows(Block start, CsvDialect dialect) {
        List<Row> rows = new ArrayList<>();
        for (int at = Block.START; at < start.end && rows.size() < ROWS; ) {
            int end = dialect.recordEnd(start, at);
            if (end < 0 || (end >= start.end - 1 && !start.last)) {
                break;
            }
            List<String> cells = dialect.cells(start.text(at, end));
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isBlank()) {
                width--;
            }
            at = start.nextLine(end);
            if (width > 0) {
                rows.add(new Row(cells.subList(0, width), cells.size(), at));
            }
        }
        return rows;
    }

    /** A row with a separator counts as two cells, also if the second is empty. */
    private static int medianWidth(List<Row> rows) {
        int[] widths = new int[rows.size()];
        for (int i = 0; i < widths.length; i++) {
            widths[i] =
                    Math.max(rows.get(i).cells().size(), Math.min(rows.get(i).width(), 2));
        }
        Arrays.sort(widths);
        return widths.length == 0 ? 0 : widths[widths.length / 2];
    }
}
