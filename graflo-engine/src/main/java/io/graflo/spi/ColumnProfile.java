package io.graflo.spi;

import io.graflo.spi.DataType.Kind;
import java.io.Serializable;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the values of a column have been, over all runs. A learned type follows from it, and as it only grows, the type
 * only widens.
 *
 * @param kinds the sum of this class's flags, for the kinds of value seen
 * @param digits at least as many as any number had before its point
 * @param scale at least as many as any had after it
 */
public record ColumnProfile(int kinds, int digits, int scale) implements Serializable {
    /** That of a column that has held only nulls. */
    public static final ColumnProfile EMPTY = new ColumnProfile(0, 0, 0);

    /** True or false. */
    public static final int BOOLEAN = 1;

    /** An integer of 64 bits. */
    public static final int INTEGER = 1 << 1;

    /** Any other exact number. */
    public static final int DECIMAL = 1 << 2;

    /** A floating-point number. */
    public static final int FLOAT = 1 << 3;

    /** Goes with a number that a double might not give back. */
    public static final int WIDE = 1 << 4;

    /** Text, or a value that only text holds. */
    public static final int TEXT = 1 << 5;

    /** A date. */
    public static final int DATE = 1 << 6;

    /** An instant. */
    public static final int TIMESTAMP = 1 << 7;

    /** A date and time without a zone. */
    public static final int LOCAL_TIMESTAMP = 1 << 8;

    /** A UUID. */
    public static final int UUID = 1 << 9;

    /** A list or a map. */
    public static final int NESTED = 1 << 10;

    /** Goes with a value that its type would spell in another way than its source did, as {@code 1.2} beside {@code 1.25}. */
    public static final int RESPELLED = 1 << 11;

    /** Text such as {@code 1.0}, in a key. */
    public static final int POINTED_INTEGER = 1 << 12;

    private static final int NUMBERS = INTEGER | DECIMAL | FLOAT | WIDE;

    /** What a column of that type counts as, before any value. */
    public static ColumnProfile of(DataType type) {
        int kinds = switch (type.kind()) {
            case BOOLEAN -> BOOLEAN;
            case SMALLINT, INTEGER, BIGINT -> INTEGER;
            case REAL, DOUBLE -> FLOAT;
            case DECIMAL -> DECIMAL | WIDE;
            case TEXT, TIME, BINARY -> TEXT;
            case DATE -> DATE;
            case TIMESTAMP -> TIMESTAMP;
            case LOCAL_TIMESTAMP -> LOCAL_TIMESTAMP;
            case UUID -> UUID;
            case JSON, LIST -> NESTED;
        };
        return new ColumnProfile(
                kinds, type.kind() == Kind.DECIMAL ? type.precision() - type.scale() : 0, type.scale());
    }

    /** That of the values of both. */
    public ColumnProfile and(ColumnProfile other) {
        boolean rescales = (kinds & NUMBERS) != 0 && (other.kinds & NUMBERS) != 0 && scale != other.scale;
        return new ColumnProfile(
                kinds | other.kinds | (rescales ? RESPELLED : 0),
                Math.max(digits, other.digits),
                Math.max(scale, other.scale));
    }

    /** This profile, where it was not noted how values were spelled. Integers and dates have one spelling only. */
    public ColumnProfile perhapsRespelled() {
        boolean perhaps = scale > 0 || (kinds & (BOOLEAN | TIMESTAMP | LOCAL_TIMESTAMP)) != 0;
        return perhaps ? new ColumnProfile(kinds | RESPELLED, digits, scale) : this;
    }

    /** Whether its values, as they are stored, are spelled as their source had them. */
    public boolean keepsSpelling() {
        return (kinds & (RESPELLED | FLOAT)) == 0;
    }

    /** Whether they are all integers, of which some are written as {@code 1.0} and others as {@code 1}. */
    public boolean spellsIntegersTwoWays() {
        return (kinds & ~(WIDE | RESPELLED)) == (INTEGER | POINTED_INTEGER);
    }

    /**
     * The narrowest type that holds every value.
     *
     * @param stored the column's type so far, if it has one
     */
    public DataType type(@Nullable DataType stored) {
        if ((kinds & NESTED) != 0) {
            return DataType.of(Kind.JSON);
        }
        if (kinds != 0 && (kinds & ~(NUMBERS | RESPELLED)) == 0) {
            return number(stored);
        }
        return switch (kinds & ~RESPELLED) {
            case BOOLEAN -> DataType.of(Kind.BOOLEAN);
            case DATE -> DataType.of(Kind.DATE);
            case TIMESTAMP -> DataType.of(Kind.TIMESTAMP);
            case LOCAL_TIMESTAMP -> DataType.of(Kind.LOCAL_TIMESTAMP);
            case UUID -> DataType.of(Kind.UUID);
            default -> DataType.TEXT;
        };
    }

    private DataType number(@Nullable DataType stored) {
        if ((kinds & ~(WIDE | RESPELLED)) == INTEGER) {
            return DataType.of(Kind.BIGINT);
        }
        boolean staysExact = stored != null && stored.kind() == Kind.DECIMAL && digits + scale <= DataType.MAX_DIGITS;
        return (kinds & (FLOAT | WIDE)) == FLOAT && !staysExact ? DataType.of(Kind.DOUBLE) : decimal(stored);
    }

    /** A decimal type that holds every number, or text if they need too many digits. */
    public DataType decimal(@Nullable DataType stored) {
        if (digits + scale > DataType.MAX_DIGITS) {
            return DataType.TEXT;
        }
        DataType small = DataType.decimal(DataType.LONG_DIGITS, scale);
        boolean fresh = stored == null || stored.kind() == Kind.TEXT || stored.equals(small);
        return fresh && digits + scale <= DataType.LONG_DIGITS ? small : DataType.decimal(DataType.MAX_DIGITS, scale);
    }
}
