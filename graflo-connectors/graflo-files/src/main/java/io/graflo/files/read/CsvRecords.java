package io.graflo.files.read;

import io.graflo.files.read.RowClassifier.Verdict;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.RecordCursor;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of one block of a text table. */
final class CsvRecords implements RecordCursor {
    private final InputBlock block;
    private final CsvTable table;
    private final TableColumns columns;
    private final CsvTokenizer row;
    private final boolean ascii;

    private @Nullable Map<String, ?> record;
    private String fault = "";

    /**
     * What all blocks of a table share.
     *
     * @param unquoted the dialect in which to look for stray quotes; null if the format names the quote
     * @param watchesMarks whether every cell is shown to {@link DecimalMarks}
     */
    record CsvTable(CsvDialect dialect, @Nullable CsvDialect unquoted, TableColumns columns, boolean watchesMarks) {}

    CsvRecords(InputBlock block, CsvTable table) {
        this.block = block;
        this.table = table;
        columns = table.columns();
        ascii = block.checkEncoding(block.end);
        row = new CsvTokenizer(table.dialect(), block.bytes, InputBlock.START, block.end);
    }

    @Override
    public boolean next() {
        while (row.next()) {
            fault = "";
            if (isPlain() || examine()) {
                record = fault.isEmpty() ? build() : null;
                return true;
            }
        }
        return false;
    }

    /** Whether nothing about the row needs a second look. */
    private boolean isPlain() {
        int probe = columns.classifier.firstNamed;
        return row.count() >= columns.named
                && row.isBlankFrom(columns.read.length)
                && row.fault() == CsvTokenizer.Fault.NONE
                && !row.spansLines()
                && (columns.named == 1 || !row.isBlankFrom(1))
                && !startsSuspect()
                && (probe == 0 || probe >= row.count() || !isSuspect(probe));
    }

    /** The label of a row of totals may stand in the second column. */
    private boolean startsSuspect() {
        return isSuspect(row.length(0) == 0 && row.count() > 1 ? 1 : 0);
    }

    private boolean isSuspect(int cell) {
        return columns.classifier.isSuspect(row.firstByte(cell), row.length(cell));
    }

    /** Says whether the row counts as a record, and notes its fault if it has one. */
    private boolean examine() {
        checkQuotes();
        Verdict verdict = row.count() >= columns.named
                        && !row.isBlankFrom(1)
                        && !startsSuspect()
                        && columns.classifier.firstNamed == 0
                ? Verdict.RECORD
                : columns.classifier.verdict(row.texts(), row.isBare(0), isLast(), row.line());
        if (verdict != Verdict.RECORD) {
            fault = verdict.fault;
        } else if (row.fault() == CsvTokenizer.Fault.TEXT_AFTER_QUOTE) {
            fault = "text follows a closing quote; write a quote inside a quoted cell twice or, " + remedy();
            columns.advice.put(fault, quoting());
        } else if (!row.isBlankFrom(columns.read.length)) {
            fault = columns.tooWide(row.count());
        } else if (row.count() < columns.named && row.rowEnd() == block.end) {
            fault = "the last row has " + row.count() + " of " + columns.named + " cells and no line break";
            if (!columns.ragged) {
                throw new BadInputException(
                        row.line(),
                        "the file is truncated: " + fault + "; if that line is a footer, "
                                + ReadRequest.add("skip_footer: 1"),
                        RowClassifier.SKIP_LAST);
            }
            fault += ", so the file may be truncated";
        }
        return verdict != Verdict.SKIPPED;
    }

    private void checkQuotes() {
        if (row.fault() == CsvTokenizer.Fault.UNCLOSED_QUOTE) {
            throw new BadInputException(
                    row.line(), "a quote is never closed, or the file is truncated; " + remedy(), quoting());
        }
        CsvDialect unquoted = table.unquoted();
        if (row.spansLines()
                && unquoted != null
                && StrayQuotes.swallowRows(unquoted, block.bytes, row.rowStart(), row.rowEnd(), columns.named)) {
            throw new BadInputException(
                    row.line(),
                    "a quote here would join " + (row.lines() - row.line() + 1)
                            + " lines that look like rows into one; " + remedy() + "; if the cell does span them, "
                            + ReadRequest.add("quote: '\"'"),
                    quoting());
        }
    }

    private String remedy() {
        return StrayQuotes.remedy(quoting());
    }

    private Setting quoting() {
        return StrayQuotes.advice(table.dialect(), text());
    }

    private boolean isLast() {
        return block.last && !new CsvTokenizer(table.dialect(), block.bytes, row.position(), block.end).next();
    }

    private @Nullable Map<String, ?> build() {
        boolean[] read = columns.read;
        @Nullable Object[] values = new Object[read.length];
        int cells = cells();
        for (int i = 0; i < cells; i++) {
            if (read[i]) {
                values[i] = row.text(i, ascii);
            }
        }
        if (table.watchesMarks()) {
            for (int i = 0; i < cells; i++) {
                if (values[i] instanceof String text) {
                    columns.marks.see(i, text);
                }
            }
        }
        if (!columns.nulls.isEmpty()) {
            applyNulls(values);
        }
        if (columns.numbers != null) {
            fault = columns.localize(values);
        }
        return fault.isEmpty() ? columns.record(values, cells) : null;
    }

    /** How many of the columns the row has. */
    private int cells() {
        int cells = Math.min(row.count(), columns.read.length);
        while (cells > columns.named && row.length(cells - 1) == 0) {
            cells--;
        }
        return cells;
    }

    private void applyNulls(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof String text && columns.nulls.contains(text) && (row.isBare(i) || quotesAll())) {
                values[i] = null;
            }
        }
    }

    /** Quotes tell text from a marker, unless the writer puts them around every cell. */
    private boolean quotesAll() {
        for (int i = 0; i < row.count(); i++) {
            if (row.isBare(i)) {
                return false;
            }
        }
        return row.count() > 1;
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return record;
    }

    @Override
    public String fault() {
        return fault;
    }

    @Override
    public Object whole() {
        if (row.fault() != CsvTokenizer.Fault.NONE) {
            return text();
        }
        List<String> all = row.texts();
        int cells = cells();
        @Nullable Object[] values = all.subList(0, cells).toArray();
        applyNulls(values);
        int width = columns.read.length;
        return columns.whole(values, cells, row.isBlankFrom(width) ? List.of() : all.subList(width, all.size()));
    }

    private String text() {
        return block.text(row.rowStart(), row.rowEnd());
    }

    @Override
    public long line() {
        return row.line();
    }

    @Override
    public long lines() {
        return row.lines();
    }
}
