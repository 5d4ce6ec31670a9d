package io.graflo.files.read;

import io.graflo.files.read.CsvRecords.CsvTable;
import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table of text, whose columns are bound to the resource once. */
final class CsvSplitReader implements SplitReader {
    private final InputBlockReader blocks;
    private final @Nullable CsvTable table;
    private final long linesBefore;

    /** The usual delimiter is the one that the file's extension suggests. */
    CsvSplitReader(InputBlockReader blocks, String usual, ReadRequest request) {
        this.blocks = blocks;
        DelimiterSearch.Split split = DelimiterSearch.find(blocks, usual, request);
        if (split == null) {
            refuseUnlessEmpty(request.format());
            table = null;
            linesBefore = 0;
            return;
        }
        CsvHead head = split.rows();
        blocks.peek(0).checkEncoding(split.header().end());
        TableColumns columns = new TableColumns(head, split.found(), request);
        for (Line row : head.sample(columns.firstRecord)) {
            for (int i = 0; i < Math.min(row.size(), columns.read.length); i++) {
                columns.marks.see(i, row.cell(i));
            }
        }
        columns.marks.check();
        boolean commasFit = head.dialect.delimiterText.equals(";") || columns.marks.hasSeenComma();
        table = new CsvTable(
                head.dialect,
                request.format().has(Option.QUOTE) ? null : head.dialect.withoutQuotes(),
                columns,
                commasFit && columns.marks.matters());
        int skipped = columns.firstRecord;
        while (skipped > 0 && !head.has(skipped - 1)) {
            skipped--;
        }
        InputBlock start = blocks.peek(0);
        int first = skipped > 0
                ? head.get(skipped - 1).end()
                : startOfLine(start, split.header().number());
        refuseOpenQuote(start, table, split);
        linesBefore = start.breaks(InputBlock.START, first);
        blocks.skipTo(first);
    }

    private static int startOfLine(InputBlock text, long line) {
        int at = InputBlock.START;
        for (long passed = 1; passed < line; passed++) {
            at = text.nextLine(at);
        }
        return at;
    }

    /** A quote in the header that is not closed on its line would make names of the rows below. */
    private static void refuseOpenQuote(InputBlock text, CsvTable table, DelimiterSearch.Split split) {
        CsvDialect dialect = table.dialect();
        CsvDialect unquoted = table.unquoted();
        Line header = split.header();
        CsvTokenizer row = new CsvTokenizer(dialect, text.bytes, startOfLine(text, header.number()), text.end);
        if (!split.found().isHeader() || header.isComment() || !row.next()) {
            return;
        }
        if (row.fault() != CsvTokenizer.Fault.NONE
                || (row.spansLines()
                        && unquoted != null
                        && StrayQuotes.swallowRows(unquoted, text.bytes, row.rowStart(), row.rowEnd(), row.count()))) {
            Setting advice = StrayQuotes.advice(dialect, text.text(row.rowStart(), row.rowEnd()));
            throw new BadInputException(
                    header.number(),
                    "a quote in the header is not closed at the end of its cell; " + StrayQuotes.remedy(advice),
                    advice);
        }
    }

    private void refuseUnlessEmpty(Format format) {
        InputBlock start = blocks.peek(0);
        if (!start.last) {
            throw new BadInputException(
                    1,
                    "found no header in the first " + blocks.maxRecordBytes() + " bytes: a line is too long, or a quote"
                            + " is not closed; if quotes are text, " + ReadRequest.add("quote: none"),
                    Option.QUOTE.of("none"));
        }
        if (format.number(Option.HEADER) > 1 && start.end > InputBlock.START) {
            throw new BadInputException(0, "the file ends before its header, line " + format.number(Option.HEADER));
        }
    }

    @Override
    public @Nullable InputChunk next() {
        CsvTable bound = table;
        if (bound == null) {
            return null;
        }
        InputBlock block = blocks.next(bound.dialect());
        return block == null ? null : () -> new CsvRecords(block, bound);
    }

    @Override
    public ValueTyping typing() {
        return ValueTyping.TEXT;
    }

    @Override
    public @Nullable NumberStyle numbers() {
        return table == null ? null : table.columns().numbers;
    }

    @Override
    public long linesBefore() {
        return linesBefore + blocks.linesSkipped();
    }

    @Override
    public List<SplitRange> parts(long bytes) {
        return table == null ? List.of(SplitRange.WHOLE) : blocks.parts(table.dialect(), bytes);
    }

    @Override
    public void confine(SplitRange part) {
        blocks.confine(part);
    }

    @Override
    public void finish(long records) {
        if (table != null) {
            table.columns().marks.check();
        }
    }

    @Override
    public double progress() {
        return blocks.progress();
    }

    @Override
    public Map<String, Setting> advice() {
        return table == null ? Map.of() : table.columns().advice;
    }

    @Override
    public Set<String> absent() {
        return table == null ? Set.of() : table.columns().absent;
    }

    @Override
    public List<String> notes() {
        return table == null ? List.of("is empty") : table.columns().notes();
    }

    @Override
    public void close() {
        blocks.close();
    }
}
