package io.graflo.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of one block of a table. After a malformed row, a new parser starts at the next one. */
final class CsvRecords implements Records {
    /** The key under which the error file has a row's cells beyond the header. */
    static final String SURPLUS = "_surplus_cells";

    private final Block block;
    private final CsvColumns columns;
    private final CsvCells cells;
    private Iterator<CsvCells> parser;
    private long linesBeforeParser;
    private long line;
    private @Nullable Map<String, ?> record;
    private String fault = "";

    /** A line and its offset. The parser tells no offsets, so these follow it when a row's text is asked for. */
    private long walkedLine = 1;

    private int walkedOffset = Block.START;

    CsvRecords(Block block, CsvColumns columns) {
        this.block = block;
        this.columns = columns;
        cells = new CsvCells(columns.read, block.checkEncoding(block.end));
        parser = columns.dialect.rows(block, cells);
    }

    @Override
    public boolean next() {
        try {
            if (!parser.hasNext()) {
                noteShortEnd();
                return false;
            }
            parser.next();
        } catch (CsvParseException e) {
            // The parser wraps everything, even running out of memory.
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            skipMalformed();
            return true;
        }
        line = linesBeforeParser + cells.line();
        int count = cells.getFieldCount();
        if (count > columns.read.length && !String.join("", cells.surplus()).isEmpty()) {
            record = null;
            fault = "the row has " + count + " cells, and the header " + columns.read.length
                    + "; quote a cell that holds the separator";
        } else {
            record = columns.layout(count).row(cells.values());
        }
        return true;
    }

    private void noteShortEnd() {
        if (record != null && record.size() < columns.read.length && !Block.isBreak(block.bytes[block.end - 1])) {
            columns.endsInShortRow = true;
        }
    }

    private void skipMalformed() {
        line = linesBeforeParser + cells.line();
        int start = start();
        int end = columns.dialect.recordEnd(block, start);
        if (end < 0) {
            throw new BadInputException(line, "a quote is never closed, or the file is truncated");
        }
        record = null;
        fault = "text follows a closing quote; write a quote inside a quoted cell twice";
        linesBeforeParser = line + block.breaks(start, end);
        parser = columns.dialect.parse(block, block.nextLine(end), cells);
    }

    private int start() {
        for (; walkedLine < line; walkedLine++) {
            walkedOffset = block.nextLine(walkedOffset);
        }
        return walkedOffset;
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
        String text = block.text(start(), columns.dialect.recordEnd(block, start()));
        List<String> all = columns.dialect.cells(text);
        if (all.isEmpty()) {
            return text;
        }
        int width = Math.min(all.size(), columns.names.size());
        Map<String, Object> whole = new LinkedHashMap<>();
        for (int i = 0; i < width; i++) {
            whole.put(columns.names.get(i), all.get(i));
        }
        if (record == null) {
            whole.put(SURPLUS, all.subList(width, all.size()));
        }
        return whole;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public long lines() {
        return linesBeforeParser + cells.line() - 1;
    }
}
