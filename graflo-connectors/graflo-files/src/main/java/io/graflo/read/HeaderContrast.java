package io.graflo.read;

import io.graflo.read.TableHead.Line;
import java.util.List;

/** How many of a row's cells are unlike the values below them, and whether it is a row of such values. */
record HeaderContrast(int unlike, boolean isValues) {
    static HeaderContrast of(TableHead rows, int index) {
        Line row = rows.get(index);
        List<Line> below = rows.sample(index + 1);
        below.removeIf(other -> !row.hasFigure() && other.cells().equals(row.cells()));
        int like = 0;
        int years = 0;
        int unlike = 0;
        int namingYears = 0;
        boolean namesFirst = false;
        for (int column = 0; column < row.size(); column++) {
            CellKind own = CellKind.of(row.cell(column));
            CellKind usual = below.isEmpty() ? own : TableHead.kindOf(below, column, row.size());
            if (own == CellKind.TEXT && usual == CellKind.TEXT && recurs(row, below, column)) {
                like++;
            }
            if (own == CellKind.EMPTY || !usual.isValue() || (own == CellKind.YEAR && below.isEmpty())) {
                continue;
            }
            if (own == CellKind.YEAR) {
                years += usual == CellKind.YEAR ? 1 : 0;
                namingYears += usual == CellKind.YEAR ? 0 : 1;
            } else if (own == usual || (own == CellKind.NUMBER && usual == CellKind.YEAR)) {
                like++;
            } else {
                unlike++;
                namesFirst |= column == 0;
            }
        }
        return new HeaderContrast(
                unlike + namingYears, !namesFirst && (unlike == 0 ? like + years > 0 : like >= unlike));
    }

    private static boolean isRepeat(Line header, Line other) {
        return RowClassifier.fold(other.first()).equals(Header.fold(header.first()));
    }

    /** Whether the cell comes again in its column, or is a code such as {@code A-17} and the next one differs only in its digits. */
    private static boolean recurs(Line row, List<Line> below, int column) {
        String cell = row.cell(column);
        for (Line other : below) {
            if (other.cell(column).equals(cell) && !isRepeat(row, other)) {
                return true;
            }
        }
        return !below.isEmpty()
                && CellKind.isCode(cell)
                && cell.replaceAll("\\d+", "0").equals(below.get(0).cell(column).replaceAll("\\d+", "0"));
    }
}
