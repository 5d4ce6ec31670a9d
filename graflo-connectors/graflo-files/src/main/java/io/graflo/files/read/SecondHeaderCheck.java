package io.graflo.files.read;

import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import java.util.List;
import java.util.Set;

/** Stops at a first row that has no value, above columns of values: it may hold units, or the rest of the header. */
final class SecondHeaderCheck {
    private SecondHeaderCheck() {}

    static void check(Line header, List<Line> sample, int width, Set<String> nulls) {
        if (sample.size() < 2) {
            return;
        }
        Line first = sample.get(0);
        if (first.cells().equals(header.cells())
                || first.cell(0).startsWith("--")
                || first.cells().stream().anyMatch(cell -> CellKind.of(cell).isValue())) {
            return;
        }
        List<Line> below = sample.subList(1, sample.size());
        boolean lacksKey = first.cell(0).isEmpty();
        int unlike = 0;
        String word = "";
        for (int i = 0; i < first.size(); i++) {
            String cell = first.cell(i);
            if (CellKind.of(cell) != CellKind.TEXT || nulls.contains(cell)) {
                continue;
            }
            if (lacksKey
                    && i < width
                    && header.cell(i).isEmpty()
                    && TableHead.kindOf(below, 0, width).isValue()) {
                throw new BadInputException(
                        first.number(),
                        "this row names columns that the header does not; if it is a record, "
                                + ReadRequest.add("skip_rows: 0") + otherReadings(first),
                        Option.SKIP_ROWS.of(0));
            }
            if (!isMarker(first, i, below) && TableHead.kindOf(below, i, width).isValue()) {
                unlike++;
                word = cell;
            }
        }
        if (below.size() > 1
                && unlike > (lacksKey ? 0 : 1)
                && first.cells().stream().noneMatch(CellKind::isCode)) {
            throw new BadInputException(
                    first.number(),
                    "this row has text where those below have numbers; if it is a record, "
                            + ReadRequest.add("skip_rows: 0") + ", with nulls: ['" + word.replace("'", "''")
                            + "'] if that marks a missing value" + otherReadings(first),
                    Option.SKIP_ROWS.of(0));
        }
    }

    private static String otherReadings(Line row) {
        return "; if it holds units or the rest of the header, format: {skip_rows: 1}; if it is the header, format: {header: "
                + row.number() + "}";
    }

    /** Whether the cell stands for a missing value: it is signs such as {@code **}, or other rows have it too. */
    private static boolean isMarker(Line row, int column, List<Line> below) {
        String cell = row.cell(column);
        return cell.matches("[*.:?_\\p{Pd}]+")
                || below.stream()
                        .anyMatch(other -> other.cell(column).equals(cell)
                                && !other.cells().equals(row.cells()));
    }
}
