package io.graflo.build.spool;

import io.graflo.json.JsonValues;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.DecimalText;
import io.graflo.runtime.value.Values;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.ColumnCells;
import io.graflo.spi.table.PhysicalValues;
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
public final class SpooledCells implements ColumnCells {
    /** Stands for the type of a key that no row has had yet. No key has it. */
    public static final DataType UNTYPED = DataType.of(DataType.Kind.JSON);

    /** Up to here, a double tells all integers apart with digits to spare. */
    static final double SHORT_DIGITS = 1e15;

    private final Iterator<SpoolBlock.Selection> parts;
    private final String column;
    private final DataType type;
    private final int ownKind;
    private final ByteBuilder loaded = new ByteBuilder(0);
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

    SpooledCells(List<SpoolBlock.Selection> parts, String column, DataType type) {
        this.parts = parts.iterator();
        this.column = column;
        this.type = type;
        ownKind = switch (type.kind()) {
            case BOOLEAN -> CellTag.BOOLEAN;
            case SMALLINT, INTEGER, BIGINT -> CellTag.INTEGER;
            case REAL, DOUBLE -> CellTag.FLOAT;
            case DATE -> CellTag.DATE;
            case TIMESTAMP -> CellTag.TIMESTAMP;
            case LOCAL_TIMESTAMP -> CellTag.LOCAL_TIMESTAMP;
            case TEXT, TIME, UUID -> CellTag.TEXT;
            case JSON -> CellTag.JSON;
            case DECIMAL, BINARY, LIST -> CellTag.NULL;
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
        return tag != CellTag.NULL;
    }

    private void load(SpoolBlock.Selection part) {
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
        tag = at < end ? bytes[at++] : CellTag.NULL;
        if ((tag & CellTag.KIND) == CellTag.DECIMAL) {
            scale = bytes[at++];
        }
        if ((tag & CellTag.HAS_NUMBER) != 0) {
            number = ByteBuilder.longAt(bytes, at);
            at += Long.BYTES;
        }
        if ((tag & CellTag.HAS_TEXT) != 0) {
            textLength = ByteBuilder.intAt(bytes, at);
            textStart = at + Integer.BYTES;
            at = textStart + textLength;
        }
        position = at;
    }

    /** Whether the current row has a value. */
    public boolean hasValue() {
        return tag != CellTag.NULL;
    }

    /** The current cell as a block holds it. */
    public byte[] raw() {
        return tag == CellTag.NULL ? new byte[] {CellTag.NULL} : Arrays.copyOfRange(bytes, cellStart, position);
    }

    /**
     * Adds bytes that are the same for equal cells of the column, and says whether the cell has a value that its type
     * holds.
     */
    public boolean putCanonical(ByteBuilder out) {
        int kind = tag & CellTag.KIND;
        out.put(tag == CellTag.NULL ? 0 : 1);
        if (tag == CellTag.NULL) {
            return false;
        } else if (ownKind == CellTag.TEXT && type.kind() == DataType.Kind.TEXT && (tag & CellTag.HAS_TEXT) != 0) {
            out.putSized(bytes, textStart, textLength);
        } else if (kind == ownKind && (tag & CellTag.HAS_NUMBER) != 0) {
            out.putLong(number);
        } else if (type.kind() == DataType.Kind.DECIMAL && (kind == CellTag.DECIMAL || kind == CellTag.INTEGER)) {
            CanonicalValues.putDecimal(number, kind == CellTag.DECIMAL ? scale : 0, out);
        } else {
            Object value = valueIfItFits();
            CanonicalValues.put(
                    value == null ? DataType.TEXT : type, value == null ? String.valueOf(asItCame()) : value, out);
            return value != null;
        }
        return true;
    }

    /**
     * Adds a key's spelling, which stays the same when its column widens, and says whether there is one. A mark has one
     * even if its column cannot hold it yet.
     */
    public boolean putKey(ByteBuilder out) {
        if (tag == CellTag.NULL) {
            return false;
        } else if (type.kind() == DataType.Kind.TEXT && (tag & CellTag.HAS_TEXT) != 0) {
            out.putSized(bytes, textStart, textLength);
        } else {
            Object given = asItCame();
            DataType reading = type.equals(UNTYPED) && given instanceof String text ? CellSpelling.keyType(text) : type;
            Object converted = reading.isScalar() ? reading.convert(given) : given;
            CanonicalValues.putText(CanonicalValues.keyText(converted instanceof Invalid ? given : converted), out);
        }
        return true;
    }

    @Override
    public long number() {
        int kind = tag & CellTag.KIND;
        if (kind == ownKind) {
            return number;
        }
        if (type.kind() == DataType.Kind.DECIMAL) {
            if (kind == CellTag.DECIMAL || kind == CellTag.INTEGER) {
                int zeros = type.scale() - (kind == CellTag.DECIMAL ? scale : 0);
                if (zeros >= 0) {
                    return number * (long) DecimalText.powerOfTen(zeros);
                }
            } else if (kind == CellTag.FLOAT) {
                double digits = Math.rint(Double.longBitsToDouble(number) * DecimalText.powerOfTen(type.scale()));
                if (Math.abs(digits) < SHORT_DIGITS) {
                    return (long) digits;
                }
            }
        }
        return PhysicalValues.number(value());
    }

    @Override
    public void putSized(ByteBuilder out) {
        if ((tag & CellTag.KIND) == ownKind || (ownKind == CellTag.TEXT && (tag & CellTag.HAS_TEXT) != 0)) {
            out.putSized(bytes, textStart, textLength);
        } else {
            byte[] converted = PhysicalValues.bytes(type, value());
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
        int kind = tag & CellTag.KIND;
        boolean spelled = (tag & CellTag.HAS_TEXT) != 0 && kind != CellTag.JSON;
        if (spelled && (ownKind == CellTag.TEXT || (ownKind == CellTag.JSON && kind > CellTag.JSON))) {
            return text();
        }
        return switch (kind) {
            case CellTag.BOOLEAN -> number != 0;
            case CellTag.INTEGER -> number;
            case CellTag.FLOAT -> Double.longBitsToDouble(number);
            case CellTag.DECIMAL -> BigDecimal.valueOf(number, scale);
            case CellTag.LONG_DECIMAL -> new BigDecimal(text());
            case CellTag.JSON -> JsonValues.parseAsSpelled(bytes, textStart, textStart + textLength);
            case CellTag.DATE -> LocalDate.ofEpochDay(number);
            case CellTag.TIMESTAMP -> instant();
            case CellTag.LOCAL_TIMESTAMP -> LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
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
