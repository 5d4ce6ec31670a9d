package io.graflo.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.graflo.json.Words;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;

/** RFC 4180 with one separator: its parser, and where that parser will find records to end. */
final class CsvDialect implements BlockReader.Boundaries {
    private final char separator;
    private final CsvReader.CsvReaderBuilder parsers;

    CsvDialect(char separator) {
        this.separator = separator;
        parsers = CsvReader.builder()
                .fieldSeparator(separator)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(Integer.MAX_VALUE)
                .trimWhitespacesAroundQuotes(true);
    }

    /** The rows of a block that are not empty, each in these cells in turn. */
    Iterator<CsvCells> rows(Block block, CsvCells cells) {
        return indexOfQuote(block.bytes, Block.START, block.end) < block.end
                ? parse(block, Block.START, cells)
                : new UnquotedRows(block, separator, cells);
    }

    /** The same from an offset, always by the parser. */
    Iterator<CsvCells> parse(Block block, int offset, CsvCells cells) {
        InputStream rest = new ByteArrayInputStream(block.bytes, offset, block.end - offset);
        return parsers.build(cells, new InputStreamReader(rest, StandardCharsets.UTF_8))
                .iterator();
    }

    /** All cells of one record's text; none if it is empty or malformed. */
    List<String> cells(String record) {
        CsvCells cells = new CsvCells(new boolean[0], false);
        try {
            return parsers.build(cells, record).iterator().hasNext() ? cells.surplus() : List.of();
        } catch (CsvParseException malformed) {
            return List.of();
        }
    }

    @Override
    public int lastEnd(byte[] bytes, int from, int to) {
        int found = -1;
        for (int at = from; at >= 0 && at < to; ) {
            int quote = indexOfQuote(bytes, at, to);
            // With the quote in the range, a CR just before it is known to have no LF.
            found = Math.max(found, Block.lastLineEnd(bytes, at, Math.min(quote + 1, to)));
            at = quote < to ? afterQuote(bytes, from, quote, to) : to;
        }
        return found;
    }

    /** The offset of the line break that ends the record, or the block's end, or -1 if a quote is not closed. */
    int recordEnd(Block block, int from) {
        int at = from;
        while (at >= 0 && at < block.end && !Block.isBreak(block.bytes[at])) {
            at = block.bytes[at] == '"' ? afterQuote(block.bytes, from, at, block.end) : at + 1;
        }
        return at;
    }

    /** The offset after the quoted cell that starts here, or after this quote if it is inside a cell; -1 if unclosed. */
    private int afterQuote(byte[] bytes, int from, int quote, int to) {
        for (int at = quote - 1; at >= from && bytes[at] != separator && !Block.isBreak(bytes[at]); at--) {
            if ((bytes[at] & 0xff) > ' ') {
                return quote + 1;
            }
        }
        int close = indexOfQuote(bytes, quote + 1, to);
        while (close + 1 < to && bytes[close + 1] == '"') {
            close = indexOfQuote(bytes, close + 2, to);
        }
        return close < to ? close + 1 : -1;
    }

    private static int indexOfQuote(byte[] bytes, int from, int to) {
        return Words.indexOf(bytes, '"', from, to);
    }
}
