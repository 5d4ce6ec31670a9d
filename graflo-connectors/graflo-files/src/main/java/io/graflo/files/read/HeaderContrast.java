package io.graflo.files.read;

import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ColumnMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How many of a row's cells are unlike the values below them, and whether it is a row of such values. */
record HeaderContrast(int unlike, boolean isValues) {
    /** Whether the row has names above values. */
    boolean isEvident() {
        return unlike > 0 && !isValues;
    }

    static HeaderContrast of(TableHead rows, int index) {
        Line row = rows.get(index);
        List<Line> below = rows.sample(index + 1);
        below.removeIf(other -> !row.hasFigure() && other.cells().equals(row.cells()));
        int like = 0;
        int years = 0;
        int unlike = 0;
        int namingYears = 0;
        boolean namesFirst = false;
        boolean scale = isScale(row, below);
        for (int column = 0; column < row.size(); column++) {
            CellKind own = CellKind.of(row.cell(column));
            CellKind usual = below.isEmpty() ? own : TableHead.kindOf(below, column, row.size());
            if (own == CellKind.TEXT && usual == CellKind.TEXT && recurs(row, below, column)) {
                like++;
            }
            if (own == CellKind.EMPTY || !usual.isValue() || (own == CellKind.YEAR && below.isEmpty())) {
                continue;
            }
            if (scale && own == CellKind.NUMBER) {
                namingYears++;
            } else if (own == CellKind.YEAR) {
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
                unlike + namingYears,
                !namesFirst && (unlike == 0 ? like + years > 0 || hasCodes(row, below) : like >= unlike));
    }

    /** Whether the row's numbers are whole and rise, as hours or ages do, above columns of fractions. */
    private static boolean isScale(Line row, List<Line> below) {
        int steps = 0;
        long previous = -1;
        int fractions = 0;
        int wholes = 0;
        for (int column = 0; column < row.size(); column++) {
            String cell = row.cell(column);
            if (CellKind.of(cell) != CellKind.NUMBER) {
                continue;
            }
            if (!cell.matches("\\d{1,9}") || Long.parseLong(cell) <= previous) {
                return false;
            }
            previous = Long.parseLong(cell);
            steps++;
            for (Line other : below) {
                String value = other.cell(column);
                wholes += value.matches("-?\\d+") ? 1 : 0;
                // 1.200 may be either.
                fractions += value.matches("-?(?![1-9]\\d{0,2}[.,]\\d{3}$)\\d*[.,]\\d+") ? 1 : 0;
            }
        }
        return steps > 1 && fractions > 4 * wholes;
    }

    /**
     * Whether the row has codes of the same pattern as those below them. Capitals alone count half, since {@code ISO}
     * may name a column of {@code FRA} and {@code PER}; so does a missing name. A word above codes counts against.
     */
    private static boolean hasCodes(Line row, List<Line> below) {
        List<String> stems =
                row.cells().stream().map(cell -> cell.replaceAll("\\d+$", "")).toList();
        int weight = 0;
        for (int column = 0; column < row.size(); column++) {
            String cell = row.cell(column);
            List<String> patterns = new ArrayList<>();
            boolean digits = false;
            for (Line other : below) {
                if (CellKind.of(other.cell(column)) != CellKind.EMPTY) {
                    patterns.add(pattern(other.cell(column)));
                    digits |= CellKind.isCode(other.cell(column));
                }
            }
            Collections.sort(patterns);
            String usual = patterns.size() < 2 ? "" : patterns.get(patterns.size() / 2);
            if (usual.isEmpty() || 5 * Collections.frequency(patterns, usual) < 4 * patterns.size()) {
                continue;
            }
            String own = pattern(cell);
            // Q1 beside Q2 is a name.
            boolean serial = stems.indexOf(stems.get(column)) != stems.lastIndexOf(stems.get(column));
            if (own.equals(usual) && !(serial && CellKind.isCode(cell))) {
                weight += !cell.matches("[A-Z]+") && (digits || !CellKind.isCode(cell)) ? 2 : 1;
            } else if (own.isEmpty() && CellKind.of(cell) == CellKind.TEXT) {
                weight -= 2;
            } else if (cell.isEmpty() && column > 0) {
                weight++;
            }
        }
        return weight > 1;
    }

    /** A code with {@code A} for each capital or digit and {@code a} for each other letter; empty for words. */
    private static String pattern(String cell) {
        return cell.length() < 2
                        || cell.length() > 64
                        || cell.contains(" ")
                        || cell.matches("\\p{L}?[\\p{Ll}\\p{Lo}_]+")
                ? ""
                : cell.replaceAll("[\\p{Lu}\\d]", "A").replaceAll("\\p{Ll}", "a");
    }

    private static boolean isRepeat(Line header, Line other) {
        return RowClassifier.fold(other.first()).equals(ColumnMatcher.fold(header.first()));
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
