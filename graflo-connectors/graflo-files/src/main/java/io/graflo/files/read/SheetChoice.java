package io.graflo.files.read;

import io.graflo.read.ColumnMatcher;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.spi.WorkbookReader.Workbook;
import io.graflo.spi.source.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the sheet of a workbook to read. */
final class SheetChoice {
    private SheetChoice() {}

    /** The sheet that the format names by its name or number, or else the only visible one that has cells. */
    static String of(Workbook workbook, @Nullable String wanted) throws IOException {
        List<String> sheets = workbook.sheets();
        if (wanted != null) {
            for (String sheet : sheets) {
                if (ColumnMatcher.fold(sheet).equals(ColumnMatcher.fold(wanted))) {
                    return sheet;
                }
            }
            if (wanted.matches("[1-9]\\d{0,5}") && Integer.parseInt(wanted) <= sheets.size()) {
                return sheets.get(Integer.parseInt(wanted) - 1);
            }
            throw new BadInputException(0, "there is no sheet '" + wanted + "'; the sheets are " + quoted(sheets));
        }
        List<String> filled = new ArrayList<>();
        String fullest = "";
        int most = 0;
        for (String sheet : sheets) {
            SheetHead rows = new SheetHead(
                    workbook.isVisible(sheet) ? workbook.rows(sheet) : Collections.emptyIterator(), Format.DEFAULT);
            int cells = rows.sample(0).stream().mapToInt(TableHead.Line::filled).sum();
            if (rows.has(0)) {
                filled.add(sheet);
            }
            fullest = cells > most ? sheet : fullest;
            most = Math.max(most, cells);
        }
        if (filled.size() > 1 || sheets.isEmpty()) {
            String others = filled.stream()
                    .filter(Predicate.not(fullest::equals))
                    .map(sheet -> " or format: {sheet: " + quoted(List.of(sheet)) + "}")
                    .collect(Collectors.joining());
            throw new BadInputException(
                    0,
                    sheets.isEmpty()
                            ? "the workbook has no sheet"
                            : "the sheets " + quoted(filled) + " all have cells; to read one, "
                                    + ReadRequest.add("sheet: " + quoted(List.of(fullest))) + others,
                    sheets.isEmpty() ? null : new Format.Setting(Format.Option.SHEET, filled));
        }
        return filled.isEmpty() ? sheets.get(0) : filled.get(0);
    }

    private static String quoted(List<String> sheets) {
        return sheets.stream()
                .map(sheet -> "'" + sheet.replace("'", "''") + "'")
                .collect(Collectors.joining(", "));
    }
}
