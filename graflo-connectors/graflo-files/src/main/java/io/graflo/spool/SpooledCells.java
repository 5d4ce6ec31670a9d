package io.graflo.spool;

import io.graflo.json.JsonValues;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.DecimalText;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Bytes;
import io.graflo.table.Cells;
import io.graflo.table.DataType;
import io.graflo.table.Physical;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one spooled column as the type that it has in the end. A value that has that type already is only copied. */
public final class SpooledCells implements Cells {
    /** Up to here, a double tells all integers apart with digits to spare. */
    static final double SHORT_DIGITS = 1e15;

    private final Iterator<Block.Selection> parts;
    private final String column;
    private final DataType type;
    private final int ownKind;
    private final Bytes loaded = new Bytes(0);
    private byte[] bytes = new byte[0];
    private @Nullable BitSet selected;
    private int place;
    private int size;
    private int position;
    private int end;
    private int cellStart;

    private int tag;
    private int scale;
    private long number;
    private int textStart;
    private int textLength;

    SpooledCells(List<Block.Selection> parts, String column, DataType type) {
        this.parts = parts.iterator();
        this.column = column;
        this.type = type;
        ownKind = switch (type.kind()) {
            case BOOLEAN -> Tag.BOOLEAN;
            case SMALLINT, INTEGER, BIGINT -> Tag.INTEGER;
            case REAL, DOUBLE -> Tag.FLOAT;
            case DATE -> Tag.DATE;
            case TIMESTAMP -> Tag.TIMESTAMP;
            case LOCAL_TIMESTAMP -> Tag.LOCAL_TIMESTAMP;
            case TEXT, TIME, UUID -> Tag.TEXT;
            case JSON -> Tag.JSON;
            case DECIMAL, BINARY, LIST -> Tag.NULL;
        };
    }

    @Override
    public boolean next() {
        do {
            if (place == size) {
                load(parts.next());
            }
            read();
            place++;
        } while (selected != null && !selected.get(place - 1));
        return tag != Tag.NULL;
    }

    private void load(Block.Selection part) {
        part.block().load(column, loaded);
        bytes = loaded.array();
        end = loaded.length();
        position = 0;
        place = 0;
        size = part.block().size();
        selected = part.places();
    }

    private void read() {
        int at = position;
        cellStart = at;
        tag = at < end ? bytes[at++] : Tag.NULL;
        if ((tag & Tag.KIND) == Tag.DECIMAL) {
            scale = bytes[at++];
        }
        if ((tag & Tag.HAS_NUMBER) != 0) {
            number = Bytes.longAt(bytes, at);
            at += Long.BYTES;
        }
        if ((tag & Tag.HAS_TEXT) != 0) {
            textLength = Bytes.intAt(bytes, at);
            textStart = at + Integer.BYTES;
            at = textStart + textLength;
        }
        position = at;
    }

    /** Whether the current row has a value. */
    public boolean hasValue() {
        return tag != Tag.NULL;
    }

    /** The current cell as a block holds it. */
    public byte[] raw() {
        return tag == Tag.NULL ? new byte[] {Tag.NULL} : Arrays.copyOfRange(bytes, cellStart, position);
    }

    /**
     * Adds bytes that are the same for equal cells of the column, and says whether the cell has a value that its type
     * holds.
     */
    public boolean putCanonical(Bytes out) {
        int kind = tag & Tag.KIND;
        out.put(tag == Tag.NULL ? 0 : 1);
        if (tag == Tag.NULL) {
            return false;
        } else if (ownKind == Tag.TEXT && type.kind() == DataType.Kind.TEXT && (tag & Tag.HAS_TEXT) != 0) {
            out.putSized(bytes, textStart, textLength);
        } else if (kind == ownKind && (tag & Tag.HAS_NUMBER) != 0) {
            out.putLong(number);
        } else if (type.kind() == DataType.Kind.DECIMAL && (kind == Tag.DECIMAL || kind == Tag.INTEGER)) {
            CanonicalValues.putDecimal(number, kind == Tag.DECIMAL ? scale : 0, out);
        } else {
            Object value = valueIfItFits();
            CanonicalValues.put(
                    value == null ? DataType.TEXT : type, value == null ? String.valueOf(asItCame()) : value, out);
            return value != null;
        }
        return true;
    }

    @Override
    public long number() {
        int kind = tag & Tag.KIND;
        if (kind == ownKind) {
            return number;
        }
        if (type.kind() == DataType.Kind.DECIMAL) {
            if (kind == Tag.DECIMAL || kind == Tag.INTEGER) {
                int zeros = type.scale() - (kind == Tag.DECIMAL ? scale : 0);
                if (zeros >= 0) {
                    return number * (long) DecimalText.powerOfTen(zeros);
                }
            } else if (kind == Tag.FLOAT) {
                double digits = Math.rint(Double.longBitsToDouble(number) * DecimalText.powerOfTen(type.scale()));
                if (Math.abs(digits) < SHORT_DIGITS) {
                    return (long) digits;
                }
            }
        }
        return Physical.number(value());
    }

    @Override
    public void putSized(Bytes out) {
        if ((tag & Tag.KIND) == ownKind || (ownKind == Tag.TEXT && (tag & Tag.HAS_TEXT) != 0)) {
            out.putSized(bytes, textStart, textLength);
        } else {
            byte[] converted = Physical.bytes(type, value());
            out.putSized(converted, 0, converted.length);
        }
    }

    @Override
    public Object value() {
        Object value = valueIfItFits();
        if (value == null) {
            throw new RunStoppedException("column '" + column + "' has become " + type
                    + ", which does not hold its value " + Values.describe(asItCame()) + "; declare a type that does");
        }
        return value;
    }

    /** As {@link #value}, but null if the type does not hold it. That can be so of a mark's value. */
    public @Nullable Object valueIfItFits() {
        Object converted = type.convert(asItCame());
        return converted instanceof Invalid ? null : converted;
    }

    private @Nullable Object asItCame() {
        int kind = tag & Tag.KIND;
        boolean spelled = (tag & Tag.HAS_TEXT) != 0 && kind != Tag.JSON;
        if (spelled && (ownKind == Tag.TEXT || (ownKind == Tag.JSON && kind > Tag.JSON))) {
            return text();
        }
        return switch (kind) {
            case Tag.BOOLEAN -> number != 0;
            case Tag.INTEGER -> number;
            case Tag.FLOAT -> Double.longBitsToDouble(number);
            case Tag.DECIMAL -> BigDecimal.valueOf(number, scale);
            case Tag.LONG_DECIMAL -> new BigDecimal(text());
            case Tag.JSON -> JsonValues.parseAsSpelled(bytes, textStart, textStart + textLength);
            case Tag.DATE -> LocalDate.ofEpochDay(number);
            case Tag.TIMESTAMP -> instant();
            case Tag.LOCAL_TIMESTAMP -> LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
            default -> text();
        };
    }

    private Instant instant() {
        return Instant.ofEpochSecond(Math.floorDiv(number, 1_000_000), Math.floorMod(number, 1_000_000) * 1000L);
    }

    private String text() {
        return new String(bytes, textStart, textLength, StandardCharsets.UTF_8);
    }
}
