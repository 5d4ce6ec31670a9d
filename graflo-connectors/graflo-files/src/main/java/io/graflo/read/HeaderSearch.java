package io.graflo.read;

import io.graflo.runtime.input.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's separator and header among its first rows. The header is the row that has most of the fields that the
 * resource reads; of equals, one that is no title, and then the first.
 */
final class HeaderSearch {
    private static final int ROWS = 50;
    private static final String SEPARATORS = ",;\t|";

    /**
     * A row that may be the header.
     *
     * @param end the offset of the line after it
     * @param rowsAbove how many rows that are not empty precede it
     * @param wide whether it is about as wide as the rows around it, which a title is not
     */
    record Candidate(CsvDialect dialect, Header header, int end, int rowsAbove, boolean wide) {
        private int rank() {
            return 2 * header.matches() + (wide ? 1 : 0);
        }
    }

    private HeaderSearch() {}

    /** The best candidate in the start of a file, or null if it has no row. */
    static @Nullable Candidate find(Block start, char usual, Input input) {
        Candidate best = null;
        int perfect = 2 * input.needs().size() + 1;
        for (char separator : (usual + SEPARATORS.replace(String.valueOf(usual), "")).toCharArray()) {
            CsvDialect dialect = new CsvDialect(separator);
            List<List<String>> rows = new ArrayList<>();
            List<Integer> ends = new ArrayList<>();
            readRows(start, dialect, rows, ends);
            int usualWidth = medianWidth(rows);
            for (int i = 0; i < rows.size(); i++) {
                List<String> row = rows.get(i);
                int filled = row.size() - Collections.frequency(row, "");
                boolean wide = usualWidth > 1 && filled > 1 && 2 * filled > usualWidth;
                Candidate candidate = new Candidate(dialect, new Header(row, input), ends.get(i), i, wide);
                if (best == null || candidate.rank() > best.rank()) {
                    best = candidate;
                }
                if (best.rank() == perfect) {
                    return best;
                }
            }
        }
        return best;
    }

    private static void readRows(Block start, CsvDialect dialect, List<List<String>> rows, List<Integer> ends) {
        for (int at = Block.START; at < start.end && rows.size() < ROWS; ) {
            int end = dialect.recordEnd(start, at);
            if (end < 0 || (end >= start.end - 1 && !start.last)) {
                return;
            }
            List<String> cells = dialect.cells(start.text(at, end));
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isBlank()) {
                width--;
            }
            at = start.nextLine(end);
            if (width > 0) {
                rows.add(cells.subList(0, width));
                ends.add(at);
            }
        }
    }

    private static int medianWidth(List<List<String>> rows) {
        int[] widths = new int[rows.size()];
        for (int i = 0; i < widths.length; i++) {
            widths[i] = rows.get(i).size();
        }
        Arrays.sort(widths);
        return widths.length == 0 ? 0 : widths[widths.length / 2];
    }
}
