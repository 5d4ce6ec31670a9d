package io.graflo.excel;

import io.graflo.spi.WorkbookReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads {@code .xlsx} workbooks. It holds one row and the workbook's shared strings. */
public final class XlsxReader implements WorkbookReader {
    /** Libraries that write formulas without computing them ask Excel to do so. */
    private static final Pattern RECALCULATES = Pattern.compile("fullCalcOnLoad=.(1|true)");

    /** Called by the service loader. */
    public XlsxReader() {}

    @Override
    public Workbook open(Path file) throws IOException {
        // Styles are optional, but the library fails if it is asked for formats and finds none.
        boolean styled = part(file, "[Content_Types].xml").contains("styles+xml");
        boolean stale = RECALCULATES.matcher(part(file, "xl/workbook.xml")).find();
        try {
            return new OpenWorkbook(new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, false)), stale);
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
    }

    private static String part(Path file, String name) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            ZipEntry part = zip.getEntry(name);
            return part == null ? "" : new String(zip.getInputStream(part).readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    private static IOException unreadable(RuntimeException e) {
        return new IOException("the workbook is damaged or of a kind that cannot be read (" + e.getMessage() + ")", e);
    }

    private record OpenWorkbook(ReadableWorkbook workbook, boolean stale) implements Workbook {
        @Override
        public List<String> sheets() {
            return workbook.getSheets().map(Sheet::getName).toList();
        }

        @Override
        public boolean isVisible(String sheet) {
            return workbook.findSheet(sheet).orElseThrow().getVisibility() == SheetVisibility.VISIBLE;
        }

        @Override
        public Iterator<SheetRow> rows(String sheet) throws IOException {
            try {
                return new SheetRows(
                        workbook.findSheet(sheet).orElseThrow().openStream().iterator(), new CellValues(stale));
            } catch (RuntimeException e) {
                throw unreadable(e);
            }
        }

        @Override
        public void close() throws IOException {
            workbook.close();
        }
    }

    private static final class SheetRows implements Iterator<SheetRow> {
        private final Iterator<Row> rows;
        private final CellValues values;
        private long number;

        SheetRows(Iterator<Row> rows, CellValues values) {
            this.values = values;
            this.rows = rows;
        }

        @Override
        public boolean hasNext() {
            try {
                return rows.hasNext();
            } catch (RuntimeException e) {
                throw new UncheckedIOException(unreadable(e));
            }
        }

        @Override
        public SheetRow next() {
            Row row = rows.next();
            // A row need not state its number.
            number = Math.max(number + 1, row.getRowNum());
            List<@Nullable Object> cells = new ArrayList<>(row.getCellCount());
            for (int i = 0; i < row.getCellCount(); i++) {
                cells.add(values.of(row.getCell(i)));
            }
            return new SheetRow(number, cells);
        }
    }
}
