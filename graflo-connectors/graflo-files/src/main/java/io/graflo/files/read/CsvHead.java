package io.graflo.files.read;

import org.jspecify.annotations.Nullable;

/** The first rows of a text as one dialect splits them. Nothing is taken from the reader. */
final class CsvHead extends TableHead {
    static final int FIRST_BYTES = 32 << 10;

    final CsvDialect dialect;
    private final InputBlockReader blocks;
    private int peeked = FIRST_BYTES;
    private int position = InputBlock.START;
    private long lines;
    private final long unsplitLines;
    private boolean onlyComments = true;

    /** That many lines are passed over, whatever they hold. */
    CsvHead(InputBlockReader blocks, CsvDialect dialect, long skippedLines) {
        this.blocks = blocks;
        this.dialect = dialect;
        unsplitLines = skippedLines;
    }

    @Override
    @Nullable
    Line read() {
        boolean afterGap = false;
        while (true) {
            InputBlock text = blocks.peek(peeked);
            CsvTokenizer row = new CsvTokenizer(dialect, text.bytes, position, text.end);
            boolean found = row.nextOrBlank();
            if (found && (row.spansLines() || row.fault() != CsvTokenizer.Fault.NONE) && isProse(row)) {
                row = new CsvTokenizer(dialect.withoutQuotes(), text.bytes, position, text.end);
                row.nextOrBlank();
            }
            if (!found || !(row.isEnded() || text.last)) {
                if (text.last || text.end > blocks.maxRecordBytes()) {
                    if (!text.last && onlyComments && lines > 0) {
                        throw noHeader(blocks.maxRecordBytes() + " bytes");
                    }
                    return null;
                }
                peeked = (int) Math.min(4L * text.end, blocks.maxRecordBytes() + 2L);
                continue;
            }
            long number = lines + 1;
            position = row.position();
            lines += row.lines();
            if (number > unsplitLines && !row.isBlankFrom(0)) {
                Line line = new Line(row.texts(), number, afterGap, position);
                onlyComments &= line.isComment();
                return line;
            }
            afterGap = true;
        }
    }

    /** Whether the row's quotes enclose nothing: a comment ends with its line, and an unclosed quote is reported later. */
    private boolean isProse(CsvTokenizer row) {
        return lines < unsplitLines
                || (row.isBare(0) && CellKind.isComment(row.text(0, false)))
                || (row.fault() == CsvTokenizer.Fault.UNCLOSED_QUOTE && blocks.peek(peeked).last);
    }
}
