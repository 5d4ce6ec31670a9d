package io.graflo.read;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import io.graflo.json.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one row at a time from the parser, making no string of a column that no step reads. Empty rows give none. */
final class CsvCells extends CsvCallbackHandler<CsvCells> {
    private final boolean[] read;
    private final boolean ascii;
    private final List<String> surplus = new ArrayList<>();
    private @Nullable Object[] values = new Object[0];
    private int count;
    private boolean empty;
    private boolean endsWithSpace;
    private long line;

    /** The flags say, for each column of the header, whether it is read; and whether all text is ASCII. */
    CsvCells(boolean[] read, boolean ascii) {
        this.read = read;
        this.ascii = ascii;
    }

    /** The cells under the header, in a new array for each row. */
    @Nullable
    Object[] values() {
        return values;
    }

    /** The cells beyond the header. */
    List<String> surplus() {
        return surplus;
    }

    /** The line on which the row starts; after the last row, the line after it. */
    long line() {
        return line;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        values = new Object[read.length];
        if (count > read.length) {
            surplus.clear();
        }
        count = 0;
        empty = true;
    }

    @Override
    protected void addField(char[] chars, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (!quoted && from < to && chars[from] == ' ') {
            from++;
        }
        empty &= from == to;
        endsWithSpace = !quoted && from < to && chars[to - 1] == ' ';
        int column = count++;
        if (column >= read.length) {
            surplus.add(new String(chars, from, to - from));
        } else if (read[column]) {
            values[column] = new String(chars, from, to - from);
        }
    }

    /** As the other method of this name does with a cell that has no quotes, from UTF-8. */
    void addField(byte[] bytes, int offset, int to) {
        int from = offset;
        while (from < to && bytes[from] == ' ') {
            from++;
        }
        empty &= from == to;
        endsWithSpace = from < to && bytes[to - 1] == ' ';
        int column = count++;
        if (column >= read.length) {
            surplus.add(new String(bytes, from, to - from, StandardCharsets.UTF_8));
        } else if (read[column]) {
            values[column] =
                    ascii ? Words.ascii(bytes, from, to) : new String(bytes, from, to - from, StandardCharsets.UTF_8);
        }
    }

    /** Whether every cell of the row is empty. */
    boolean isEmpty() {
        return empty;
    }

    @Override
    protected CsvCells buildRecord() {
        if (!empty && endsWithSpace) {
            if (count > read.length) {
                surplus.add(withoutLastSpaces(surplus.remove(surplus.size() - 1)));
            } else if (values[count - 1] instanceof String text) {
                values[count - 1] = withoutLastSpaces(text);
            }
        }
        return this;
    }

    private static String withoutLastSpaces(String text) {
        int end = text.length();
        while (text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }

    @Override
    protected RecordType getRecordType() {
        return empty ? RecordType.EMPTY : RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected void setEmpty() {
        empty = true;
    }

    @Override
    protected void setComment(char[] chars, int offset, int length) {
        throw new IllegalStateException("comments are not turned on");
    }
}
