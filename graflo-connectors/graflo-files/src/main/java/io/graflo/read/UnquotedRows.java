package io.graflo.read;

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
        int end = block.end;
        int to = at - 1;
        do {
            int from = ++to;
            while (to < end && bytes[to] != separator && !Block.isBreak(bytes[to])) {
                to++;
            }
            cells.addField(bytes, from, to);
        } while (to < end && bytes[to] == separator);
        at = block.nextLine(to);
    }
}
