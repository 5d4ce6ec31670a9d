package io.graflo.files.read;

import io.graflo.spi.source.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first rows of a table that are not empty, read as far as they are asked for. */
abstract class TableHead {
    /** So many rows below a header show what its columns hold. */
    static final int SAMPLE = 50;

    /** Enough for the most lines that a format can skip. */
    private static final int MAX_ROWS = 250_000;

    private final List<Line> rows = new ArrayList<>();
    private boolean ended;

    /**
     * A row.
     *
     * @param filled how many of its cells are not empty
     * @param number the line on which it starts
     * @param afterGap whether an empty row precedes it
     * @param end where the next row starts, in a text
     */
    record Line(List<String> cells, int filled, long number, boolean afterGap, int end) {
        Line(List<String> cells, long number, boolean afterGap, int end) {
            this(cells, cells.size() - Collections.frequency(cells, ""), number, afterGap, end);
        }

        int size() {
            return cells.size();
        }

        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        /** The first cell that is not empty. */
        String first() {
            return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        }

        /** Whether a cell is a number or a date, which seldom name a column. */
        boolean hasFigure() {
            return cells.stream().map(CellKind::of).anyMatch(kind -> kind == CellKind.NUMBER || kind == CellKind.DATE);
        }

        boolean isComment() {
            return CellKind.isComment(cell(0));
        }
    }

    /** The next row, or null at the end of the file or of the part in which a header is looked for. */
    abstract @Nullable Line read();

    /** How many columns without a name may follow the header's cells. */
    int spareColumns() {
        return 0;
    }

    final boolean has(int index) {
        while (!ended && index >= rows.size()) {
            if (rows.size() == MAX_ROWS) {
                throw noHeader(MAX_ROWS + " rows");
            }
            Line row = read();
            ended = row == null;
            if (row != null) {
                rows.add(row);
            }
        }
        return index < rows.size();
    }

    static BadInputException noHeader(String limit) {
        return new BadInputException(
                0, "found no header in the first " + limit + "; remove some of what stands above it");
    }

    /** A row that it {@link #has}. */
    final Line get(int index) {
        return rows.get(index);
    }

    /** The rows from there on that show what columns hold. */
    final List<Line> sample(int from) {
        List<Line> sample = new ArrayList<>();
        for (int i = from; i < from + SAMPLE && has(i); i++) {
            if (!get(i).isComment()) {
                sample.add(get(i));
            }
        }
        return sample;
    }

    /** What nearly all cells of a column are; {@code TEXT} if they differ. Lone cells, such as footers, do not count. */
    static CellKind kindOf(List<Line> sample, int column, int width) {
        List<CellKind> kinds = new ArrayList<>();
        for (Line row : sample) {
            CellKind kind = CellKind.of(row.cell(column));
            if (kind != CellKind.EMPTY && (row.filled() > 1 || width == 1)) {
                kinds.add(kind);
            }
        }
        if (kinds.contains(CellKind.NUMBER)) {
            Collections.replaceAll(kinds, CellKind.YEAR, CellKind.NUMBER);
        }
        for (CellKind kind : CellKind.values()) {
            if (5 * Collections.frequency(kinds, kind) >= 4 * kinds.size()) {
                return kind;
            }
        }
        return CellKind.TEXT;
    }
}
