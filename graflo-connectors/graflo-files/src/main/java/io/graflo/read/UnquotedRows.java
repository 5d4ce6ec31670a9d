package io.graflo.read;

import io.graflo.json.Words;
import java.util.Iterator;

/** A shortcut through a block that has no quote, where every separator and line break counts. It decodes only cells that are read. */
final class UnquotedRows implements Iterator<CsvCells> {
    private final Block block;
    private final byte separator;
    private final CsvCells cells;
    private int at = Block.START;
    private long line = 1;

    UnquotedRows(Block block, char separator, CsvCells cells) {
        this.block = block;
        this.separator = (byte) separator;
        this.cells = cells;
    }

    /** Reads the next row that is not empty. As with the parser, the cells then know the line after the last. */
    @Override
    public boolean hasNext() {
        do {
            cells.beginRecord(line++);
            if (at == block.end) {
                return false;
            }
            readRow();
        } while (cells.buildRecord().isEmpty());
        return true;
    }

    @Override
    public CsvCells next() {
        return cells;
    }

    private void readRow() {
        byte[] bytes = block.bytes;
        int from = at;
        for (int word = at; ; word += Long.BYTES) {
            long text = Words.at(bytes, word);
            // The range has both line breaks, and the zeros after the block.
            for (long ends = Words.mark(text, separator) | Words.mark(text, 0, '\r'); ends != 0; ends &= ends - 1) {
                int to = word + Words.first(ends);
                boolean more = bytes[to] == separator;
                if (more || Block.isBreak(bytes[to]) || to == block.end) {
                    cells.addField(bytes, from, to);
                    from = to + 1;
                    if (!more) {
                        at = block.nextLine(to);
                        return;
                    }
                }
            }
        }
    }
}
