package io.graflo.files.read;

import io.graflo.json.ByteWords;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the cells of one row after another in UTF-8, and makes text only of those that are asked for. */
final class CsvTokenizer {
    /** What can be wrong with a row's quotes. */
    enum Fault {
        NONE,
        TEXT_AFTER_QUOTE,
        UNCLOSED_QUOTE
    }

    private static final int QUOTED = 1;
    private static final int ESCAPED = 2;

    private final CsvDialect dialect;
    private final byte[] bytes;
    private final int end;
    private final int delimiter;

    /** The backslash; or, if it means nothing, a byte at which scanning stops anyway. */
    private final int escape;

    /** The quote, or likewise a line break. */
    private final int quote;

    /** Whether rows may be cut at every delimiter, as long as they have no quote. */
    private boolean plain;

    /** For each cell its start, its end and its flags. */
    private int[] cells = new int[48];

    private int count;
    private int flags;
    private int position;
    private int rowStart;
    private int rowEnd;
    private long line;
    private long nextLine = 1;
    private boolean spansLines;
    private Fault fault = Fault.NONE;

    /** {@link ByteWords#PADDING} bytes must follow the range. */
    CsvTokenizer(CsvDialect dialect, byte[] bytes, int from, int to) {
        this.dialect = dialect;
        this.bytes = bytes;
        position = from;
        end = to;
        delimiter = dialect.delimiter[0] & 0xff;
        quote = dialect.quote == CsvDialect.NONE ? '\n' : dialect.quote;
        plain = !dialect.backslash && dialect.delimiter.length == 1;
        escape = dialect.backslash ? '\\' : '\n';
    }

    /** Moves to the next row that has a cell which is not empty. */
    boolean next() {
        while (nextOrBlank()) {
            if (!isBlankFrom(0) || fault != Fault.NONE) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next row. A comment is a row without cells. */
    boolean nextOrBlank() {
        if (position >= end) {
            return false;
        }
        rowStart = position;
        line = nextLine++;
        count = 0;
        spansLines = false;
        fault = Fault.NONE;
        int at = position;
        if (dialect.comment.length > 0 && has(dialect.comment, at)) {
            while (at < end && !InputBlock.isBreak(bytes[at])) {
                at++;
            }
        } else if (!plain || (at = readPlainRow()) < 0) {
            count = 0;
            at = readCell(position);
            while (at < end && !InputBlock.isBreak(bytes[at])) {
                at = readCell(at + dialect.delimiter.length);
            }
        }
        rowEnd = at;
        position = afterBreak(at);
        if (spansLines) {
            nextLine += InputBlock.breaks(bytes, rowStart, rowEnd);
        }
        return true;
    }

    private int afterBreak(int at) {
        return Math.min(end, at + 1 < end && bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1);
    }

    /** Adds all cells of a row that has no quote, and gives the offset of its line break; or else gives -1. */
    private int readPlainRow() {
        flags = 0;
        int from = position;
        for (int at = from; at < end; at += Long.BYTES) {
            long word = ByteWords.at(bytes, at);
            long stops =
                    ByteWords.mark(word, delimiter) | ByteWords.mark(word, '\n', '\r') | ByteWords.mark(word, quote);
            for (; stops != 0; stops &= stops - 1) {
                int to = at + ByteWords.first(stops);
                byte sign = bytes[to];
                if (to >= end || (sign != delimiter && !InputBlock.isBreak(sign))) {
                    // The rows of a file are alike, so the rest of this block is not tried.
                    plain = false;
                    return -1;
                }
                addBare(from, to);
                from = to + 1;
                if (sign != delimiter) {
                    return to;
                }
            }
        }
        return -1;
    }

    private void addBare(int start, int after) {
        int from = start;
        int to = after;
        while (dialect.isPadding(bytes[from]) && from < to) {
            from++;
        }
        while (to > from && dialect.isPadding(bytes[to - 1]) && (flags == 0 || bytes[to - 2] != '\\')) {
            to--;
        }
        add(from, to);
    }

    /** Adds the cell that starts there, and gives the offset of the delimiter or line break after it. */
    private int readCell(int start) {
        int from = start;
        while (dialect.isPadding(bytes[from]) && from < end) {
            from++;
        }
        if (bytes[from] == dialect.quote && from < end) {
            return readQuoted(from + 1);
        }
        flags = 0;
        int after = cellEnd(from);
        addBare(from, after);
        return after;
    }

    private int cellEnd(int from) {
        int at = from;
        while (at < end) {
            long word = ByteWords.at(bytes, at);
            long stops =
                    ByteWords.mark(word, delimiter) | ByteWords.mark(word, '\n', '\r') | ByteWords.mark(word, escape);
            at += ByteWords.first(stops);
            if (stops != 0 && at < end) {
                byte sign = bytes[at];
                if (InputBlock.isBreak(sign)
                        || (sign == (byte) delimiter
                                && (dialect.delimiter.length == 1 || has(dialect.delimiter, at)))) {
                    return at;
                }
                at = pass(at);
            }
        }
        return end;
    }

    private int readQuoted(int from) {
        flags = QUOTED;
        int at = from;
        while (at < end) {
            long word = ByteWords.at(bytes, at);
            long stops = ByteWords.mark(word, dialect.quote)
                    | ByteWords.mark(word, '\n', '\r')
                    | ByteWords.mark(word, escape);
            at += ByteWords.first(stops);
            if (stops == 0 || at >= end) {
                continue;
            }
            if (bytes[at] != dialect.quote) {
                at = pass(at);
            } else if (at + 1 < end && bytes[at + 1] == dialect.quote) {
                flags |= ESCAPED;
                at += 2;
            } else {
                add(from, at);
                return afterClosingQuote(at + 1);
            }
        }
        fault = Fault.UNCLOSED_QUOTE;
        add(from, end);
        return end;
    }

    private int afterClosingQuote(int from) {
        if (from < end && bytes[from] == (byte) delimiter && dialect.delimiter.length == 1) {
            return from;
        }
        int after = cellEnd(from);
        for (int at = from; at < after; at++) {
            fault = dialect.isPadding(bytes[at]) ? fault : Fault.TEXT_AFTER_QUOTE;
        }
        return after;
    }

    /** Passes a byte that is part of the cell, and what it escapes. */
    private int pass(int at) {
        boolean escapes = dialect.backslash && bytes[at] == '\\' && at + 1 < end;
        flags |= escapes ? ESCAPED : 0;
        int own = escapes ? at + 1 : at;
        spansLines |= InputBlock.isBreak(bytes[own]);
        return afterBreak(own);
    }

    private boolean has(byte[] sign, int at) {
        return at + sign.length <= end && Arrays.equals(bytes, at, at + sign.length, sign, 0, sign.length);
    }

    private void add(int from, int to) {
        int slot = 3 * count++;
        if (slot == cells.length) {
            cells = Arrays.copyOf(cells, 2 * slot);
        }
        cells[slot] = from;
        cells[slot + 1] = to;
        // Databases write null as \N, which is a marker and no escaped letter.
        cells[slot + 2] = flags == ESCAPED && to - from == 2 && bytes[from + 1] == 'N' ? 0 : flags;
    }

    int count() {
        return count;
    }

    /** How many bytes the cell has as it is written. */
    int length(int cell) {
        return cells[3 * cell + 1] - cells[3 * cell];
    }

    byte firstByte(int cell) {
        return bytes[cells[3 * cell]];
    }

    /** Whether the cell is written without quotes and escapes. */
    boolean isBare(int cell) {
        return cells[3 * cell + 2] == 0;
    }

    /** Whether that cell and all after it are empty. */
    boolean isBlankFrom(int cell) {
        for (int i = cell; i < count; i++) {
            if (length(i) > 0) {
                return false;
            }
        }
        return true;
    }

    /** The text of a cell. The flag promises that its bytes are ASCII. */
    String text(int cell, boolean ascii) {
        int from = cells[3 * cell];
        int to = cells[3 * cell + 1];
        String text =
                ascii ? ByteWords.ascii(bytes, from, to) : new String(bytes, from, to - from, StandardCharsets.UTF_8);
        return cells[3 * cell + 2] < ESCAPED ? text : unescape(text, (cells[3 * cell + 2] & QUOTED) != 0);
    }

    private String unescape(String written, boolean quoted) {
        StringBuilder text = new StringBuilder(written.length());
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            if (c == '\\' && dialect.backslash && i + 1 < written.length()) {
                int control = "nrtbf0".indexOf(written.charAt(++i));
                c = control < 0 ? written.charAt(i) : "\n\r\t\b\f\0".charAt(control);
            } else if (quoted && c == dialect.quote) {
                i++;
            }
            text.append(c);
        }
        return text.toString();
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            texts.add(text(i, false));
        }
        return texts;
    }

    Fault fault() {
        return fault;
    }

    boolean spansLines() {
        return spansLines;
    }

    /** Whether a line break ends the row, and no byte beyond the range could belong to that. */
    boolean isEnded() {
        return rowEnd < end - 1 || (rowEnd < end && bytes[rowEnd] == '\n');
    }

    int rowStart() {
        return rowStart;
    }

    /** The offset of the row's line break. */
    int rowEnd() {
        return rowEnd;
    }

    /** The offset of the next row. */
    int position() {
        return position;
    }

    /** The line on which the row starts. */
    long line() {
        return line;
    }

    /** How many lines the rows so far have. */
    long lines() {
        return nextLine - 1;
    }
}
