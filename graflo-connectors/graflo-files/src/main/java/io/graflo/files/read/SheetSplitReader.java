package io.graflo.files.read;

import io.graflo.files.read.RowClassifier.Verdict;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.WorkbookReader;
import io.graflo.spi.WorkbookReader.SheetRow;
import io.graflo.spi.WorkbookReader.Workbook;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ListedRecords;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The table on one sheet of a workbook, found by the rules for text tables. Its rows count as lines. */
final class SheetSplitReader implements SplitReader {
    private static final int TYPED_DIGITS = 15;

    private final Workbook workbook;
    private final SheetHead rows;
    private final @Nullable TableColumns columns;
    private final int footer;
    private final boolean forDataset;

    /** The rows that are read ahead, to know the footer and the last row. */
    private final Deque<SheetRow> ahead = new ArrayDeque<>();

    private long linesGiven;

    private SheetSplitReader(Workbook workbook, ReadRequest request) throws IOException {
        this.workbook = workbook;
        Format format = request.format();
        forDataset = request.expected().ofDataset();
        footer = format.number(Option.SKIP_FOOTER);
        SheetHead all = new SheetHead(workbook.rows(SheetChoice.of(workbook, format.text(Option.SHEET))), format);
        HeaderSearch search = new HeaderSearch(all, request, Collections.max(DelimiterSearch.DEPTHS));
        HeaderSearch.Found found = search.find();
        if (found == null && format.number(Option.HEADER) > 1 && all.has(0)) {
            throw new BadInputException(0, "the sheet ends before its header, row " + format.number(Option.HEADER));
        }
        found = found == null ? search.findSingleColumn() : found;
        rows = found == null ? all : all.withoutMargin(found.index());
        columns = found == null ? null : new TableColumns(rows, found, request);
        for (int i = 0; columns != null && i < columns.firstRecord; i++) {
            rows.take();
        }
    }

    static SplitReader open(Path file, WorkbookReader reader, ReadRequest request) throws IOException {
        try {
            ZipArchive.verify(file);
        } catch (ZipException | EOFException e) {
            throw new BadInputException(
                    0,
                    "not a valid .xlsx workbook, so it is damaged, truncated, protected by a password or of another type: "
                            + e.getMessage());
        }
        Workbook workbook = reader.open(file);
        try {
            return new SheetSplitReader(workbook, request);
        } catch (IOException | RuntimeException e) {
            workbook.close();
            if (e instanceof UncheckedIOException unchecked) {
                throw Objects.requireNonNull(unchecked.getCause());
            }
            throw e;
        }
    }

    @Override
    public @Nullable InputChunk next() {
        List<SourceRecord> records = new ArrayList<>();
        long lines = 0;
        for (SheetRow row;
                columns != null && records.size() < ListedRecords.CHUNK_SIZE && (row = nextRow()) != null; ) {
            lines = row.number() - linesGiven;
            List<String> texts = SheetHead.texts(row);
            while (texts.size() < columns.named) {
                texts.add("");
            }
            Verdict verdict = columns.classifier.verdict(texts, true, ahead.size() <= footer, lines);
            if (verdict != Verdict.SKIPPED) {
                records.add(entry(columns, row.cells(), verdict.fault, lines));
            }
        }
        long chunkLines = lines;
        linesGiven += lines;
        return records.isEmpty() ? null : () -> new ListedRecords(records, chunkLines);
    }

    private @Nullable SheetRow nextRow() {
        try {
            for (SheetRow row; ahead.size() < footer + 2 && (row = rows.take()) != null; ) {
                ahead.add(row);
            }
        } catch (UncheckedIOException e) {
            throw new BadInputException(
                    0, String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
        }
        return ahead.size() > footer ? ahead.remove() : null;
    }

    private SourceRecord entry(TableColumns columns, List<@Nullable Object> cells, String verdict, long line) {
        String fault = verdict;
        int width = Math.max(columns.named, cells.size());
        @Nullable Object[] values = Arrays.copyOf(cells.toArray(), columns.read.length);
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Invalid invalid) {
                fault = columns.read[i] ? invalid.cause() : fault;
                values[i] = null;
            } else if (values[i] != null
                    && !columns.nulls.isEmpty()
                    && columns.nulls.contains(String.valueOf(values[i]))) {
                values[i] = null;
            } else if (values[i] instanceof String text) {
                columns.marks.see(i, text);
            } else if (values[i] instanceof Double number && forDataset) {
                values[i] = asWritten(number);
            }
        }
        @Nullable Object[] written = values.clone();
        String unfit = columns.localize(values);
        List<String> surplus = new ArrayList<>();
        for (int i = values.length; i < cells.size(); i++) {
            if (cells.get(i) != null) {
                surplus.add(String.valueOf(cells.get(i)));
            }
            fault = "the row has a cell outside the columns of the header; give that column a name";
        }
        fault = fault.isEmpty() ? unfit : fault;
        int count = Math.min(width, values.length);
        return new SourceRecord(
                fault.isEmpty() ? columns.record(values, count) : null,
                columns.whole(written, count, surplus),
                line,
                fault);
    }

    /** A number that someone may have typed is a decimal in a table, as it would be in text. */
    private static Object asWritten(double number) {
        return Convert.toDecimal(number) instanceof BigDecimal decimal
                        && decimal.precision() <= TYPED_DIGITS
                        && Math.abs(decimal.scale()) <= TYPED_DIGITS
                ? decimal
                : number;
    }

    /** Sheets often hold numbers and dates as text. */
    @Override
    public ValueTyping typing() {
        return ValueTyping.TEXT;
    }

    @Override
    public void finish(long records) {
        if (columns != null) {
            columns.marks.check();
        }
    }

    @Override
    public @Nullable NumberStyle numbers() {
        return columns == null ? null : columns.numbers;
    }

    @Override
    public Map<String, Setting> advice() {
        return columns == null ? Map.of() : columns.advice;
    }

    @Override
    public Set<String> absent() {
        return columns == null ? Set.of() : columns.absent;
    }

    @Override
    public List<String> notes() {
        return columns == null ? List.of("is empty") : columns.notes();
    }

    @Override
    public void close() {
        try {
            workbook.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
