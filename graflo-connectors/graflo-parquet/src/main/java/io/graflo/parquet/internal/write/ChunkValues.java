package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.DataType;
import io.graflo.spi.table.ColumnCells;
import io.graflo.spi.table.PhysicalValues;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;

/** The levels and values of one page, and the statistics of its column chunk so far. It is used again for the next. */
final class ChunkValues {
    private static final int PAGE_ROWS = 20_000;
    /** Well below the size from which the collector of a small heap gives an array whole regions. */
    private static final int PAGE_BYTES = 1 << 18;

    final ColumnDictionary dictionary = new ColumnDictionary();
    final ByteBuilder plain = new ByteBuilder(1 << 12);
    int[] definitions = new int[1 << 10];
    int[] repetitions = new int[definitions.length];

    /** For each value, its number in the dictionary, or the value itself if it is a boolean. */
    int[] numbers = new int[definitions.length];

    boolean usesDictionary;

    int levels;
    int values;
    long chunkLevels;
    long chunkValues;
    private Type physical = Type.BOOLEAN;
    private long min;
    private long max;

    void startChunk(ParquetField field) {
        physical = field.physical();
        usesDictionary = physical != Type.BOOLEAN;
        dictionary.clear();
        chunkLevels = 0;
        chunkValues = 0;
        min = Long.MAX_VALUE;
        max = Long.MIN_VALUE;
    }

    /** Reads up to that many rows in the place of the last page, and says how many. */
    int readPage(ParquetField field, ColumnCells cells, int most) {
        plain.truncate(0);
        levels = 0;
        values = 0;
        int present = field.maxLevel();
        boolean list = field.isList();
        int rows = 0;
        for (; rows < Math.min(most, PAGE_ROWS) && plain.length() < PAGE_BYTES; rows++) {
            if (!cells.next()) {
                level(0, 0);
            } else if (list) {
                list((List<?>) cells.value(), field);
            } else {
                level(present, 0);
                scalar(cells);
            }
        }
        chunkLevels += levels;
        chunkValues += values;
        return rows;
    }

    private void level(int definition, int repetition) {
        if (levels == definitions.length) {
            definitions = Arrays.copyOf(definitions, 2 * levels);
            repetitions = Arrays.copyOf(repetitions, 2 * levels);
            numbers = Arrays.copyOf(numbers, 2 * levels);
        }
        definitions[levels] = definition;
        repetitions[levels++] = repetition;
    }

    private void scalar(ColumnCells cells) {
        int start = plain.length();
        if (physical == Type.BYTE_ARRAY) {
            cells.putSized(plain);
        } else if (physical == Type.FIXED_LEN_BYTE_ARRAY) {
            wide((BigDecimal) cells.value());
        } else {
            number(cells.number());
        }
        endValue(start);
    }

    private void list(List<?> items, ParquetField field) {
        if (items.isEmpty()) {
            level(ParquetField.EMPTY_LIST, 0);
        }
        for (int i = 0; i < items.size(); i++) {
            Object item = items.get(i);
            level(item == null ? ParquetField.EMPTY_LIST + 1 : field.maxLevel(), Math.min(i, 1));
            if (item != null) {
                item(item, field.column().type().element());
            }
        }
    }

    private void item(Object item, DataType type) {
        int start = plain.length();
        if (physical == Type.BYTE_ARRAY) {
            byte[] bytes = PhysicalValues.bytes(type, item);
            plain.putSized(bytes, 0, bytes.length);
        } else if (physical == Type.FIXED_LEN_BYTE_ARRAY) {
            wide((BigDecimal) item);
        } else {
            number(PhysicalValues.number(item));
        }
        endValue(start);
    }

    private void number(long number) {
        min = Math.min(min, number);
        max = Math.max(max, number);
        if (physical == Type.INT64 || physical == Type.DOUBLE) {
            plain.putLong(number);
        } else if (physical == Type.BOOLEAN) {
            numbers[values] = (int) number;
        } else {
            plain.putInt(
                    physical == Type.FLOAT
                            ? Float.floatToIntBits((float) Double.longBitsToDouble(number))
                            : (int) number);
        }
    }

    private void wide(BigDecimal decimal) {
        byte[] digits = decimal.unscaledValue().toByteArray();
        for (int i = digits.length; i < ParquetField.WIDE_DECIMAL; i++) {
            plain.put(decimal.signum() < 0 ? -1 : 0);
        }
        plain.put(digits, 0, digits.length);
    }

    private void endValue(int start) {
        if (usesDictionary) {
            int number = dictionary.number(plain.array(), start, plain.length());
            numbers[values] = number;
            usesDictionary = number >= 0;
        }
        values++;
    }

    /** The count of nulls, and the bounds of integers, dates, timestamps and short decimals. */
    Statistics statistics() {
        Statistics statistics = new Statistics().setNull_count(chunkLevels - chunkValues);
        if (chunkValues > 0 && (physical == Type.INT32 || physical == Type.INT64)) {
            statistics.setMin_value(bound(min)).setMax_value(bound(max));
        }
        return statistics;
    }

    private byte[] bound(long value) {
        ByteBuilder bytes = new ByteBuilder(Long.BYTES);
        bytes.putLong(value);
        return Arrays.copyOf(bytes.array(), physical == Type.INT32 ? Integer.BYTES : Long.BYTES);
    }
}
