package io.graflo.parquet.internal.read;

import io.graflo.runtime.value.Values;
import io.graflo.spi.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns what a column stores into the values that steps take. Older files have a converted type and no logical one. */
final class LeafValues {
    private static final long MILLIS = 1_000;
    private static final long MICROS = 1_000_000;
    private static final long NANOS = 1_000_000_000;
    private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;

    private final SchemaElement element;
    private final LogicalType logical;

    private LeafValues(SchemaElement element) {
        this.element = element;
        logical = element.isSetLogicalType() ? element.getLogicalType() : new LogicalType();
    }

    static Function<ColumnReader, @Nullable Object> of(SchemaElement element, boolean spelledJson) {
        LeafValues values = new LeafValues(element);
        return switch (element.getType()) {
            case BOOLEAN -> ColumnReader::getBoolean;
            // Through its text, so that 0.1 stays 0.1.
            case FLOAT -> column -> Double.valueOf(Float.toString(column.getFloat()));
            case DOUBLE -> ColumnReader::getDouble;
            case INT32 -> values.int32();
            case INT64 -> values.int64();
            case INT96 -> column -> julian(littleEndian(column));
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> values.bytes(spelledJson);
        };
    }

    private Function<ColumnReader, @Nullable Object> int32() {
        if (isDecimal()) {
            int scale = scale();
            return column -> BigDecimal.valueOf(column.getInteger(), scale);
        }
        if (logical.isSetDATE() || is(ConvertedType.DATE)) {
            return column -> LocalDate.ofEpochDay(column.getInteger());
        }
        if (logical.isSetTIME() || is(ConvertedType.TIME_MILLIS)) {
            return column -> timeOfDay(column.getInteger(), MILLIS);
        }
        return isUnsigned()
                ? column -> Integer.toUnsignedLong(column.getInteger())
                : column -> (long) column.getInteger();
    }

    private Function<ColumnReader, @Nullable Object> int64() {
        if (isDecimal()) {
            int scale = scale();
            return column -> BigDecimal.valueOf(column.getLong(), scale);
        }
        if (logical.isSetTIMESTAMP() || is(ConvertedType.TIMESTAMP_MILLIS) || is(ConvertedType.TIMESTAMP_MICROS)) {
            long perSecond = logical.isSetTIMESTAMP()
                    ? perSecond(logical.getTIMESTAMP().getUnit())
                    : is(ConvertedType.TIMESTAMP_MILLIS) ? MILLIS : MICROS;
            boolean local = logical.isSetTIMESTAMP() && !logical.getTIMESTAMP().isIsAdjustedToUTC();
            return local
                    ? column -> LocalDateTime.ofInstant(instant(column.getLong(), perSecond), ZoneOffset.UTC)
                    : column -> instant(column.getLong(), perSecond);
        }
        if (logical.isSetTIME() || is(ConvertedType.TIME_MICROS)) {
            long perSecond = logical.isSetTIME() ? perSecond(logical.getTIME().getUnit()) : MICROS;
            return column -> timeOfDay(column.getLong(), perSecond);
        }
        return isUnsigned() ? column -> unsigned(column.getLong()) : ColumnReader::getLong;
    }

    private Function<ColumnReader, @Nullable Object> bytes(boolean spelledJson) {
        if (isDecimal()) {
            int scale = scale();
            return column -> new BigDecimal(new BigInteger(column.getBinary().getBytes()), scale);
        }
        if (logical.isSetJSON() || is(ConvertedType.JSON)) {
            return column -> {
                byte[] json = column.getBinary().getBytes();
                return spelledJson ? Json.parseAsSpelled(json) : Json.parse(json);
            };
        }
        if (logical.isSetSTRING() || logical.isSetENUM() || is(ConvertedType.UTF8) || is(ConvertedType.ENUM)) {
            return column -> column.getBinary().toStringUsingUTF8();
        }
        if (logical.isSetUUID()) {
            return column -> uuid(ByteBuffer.wrap(column.getBinary().getBytes()));
        }
        if (logical.isSetFLOAT16()) {
            return column -> half(littleEndian(column).getShort());
        }
        if (is(ConvertedType.INTERVAL)) {
            return column -> interval(littleEndian(column));
        }
        return column -> Base64.getEncoder().encodeToString(column.getBinary().getBytes());
    }

    private boolean is(ConvertedType type) {
        return element.getConverted_type() == type;
    }

    private boolean isDecimal() {
        return logical.isSetDECIMAL() || is(ConvertedType.DECIMAL);
    }

    private int scale() {
        return logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : element.getScale();
    }

    private boolean isUnsigned() {
        return logical.isSetINTEGER()
                ? !logical.getINTEGER().isIsSigned()
                : is(ConvertedType.UINT_32) || is(ConvertedType.UINT_64);
    }

    private static long perSecond(TimeUnit unit) {
        return unit.isSetMILLIS() ? MILLIS : unit.isSetMICROS() ? MICROS : NANOS;
    }

    private static Instant instant(long ticks, long perSecond) {
        return Instant.ofEpochSecond(
                Math.floorDiv(ticks, perSecond), Math.floorMod(ticks, perSecond) * (NANOS / perSecond));
    }

    private static String timeOfDay(long ticks, long perSecond) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.MIDNIGHT.plusNanos(ticks * (NANOS / perSecond)));
    }

    private static Number unsigned(long bits) {
        return bits >= 0 ? Long.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
    }

    private static ByteBuffer littleEndian(ColumnReader column) {
        return ByteBuffer.wrap(column.getBinary().getBytes()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The timestamps that Spark and Hive write: nanoseconds of the day, then the day. */
    private static Instant julian(ByteBuffer bytes) {
        return Instant.ofEpochSecond((bytes.getInt(8) - JULIAN_DAY_OF_EPOCH) * 86_400, bytes.getLong(0));
    }

    private static UUID uuid(ByteBuffer bytes) {
        return new UUID(bytes.getLong(0), bytes.getLong(8));
    }

    private static double half(short bits) {
        int exponent = (bits >> 10) & 0x1f;
        int fraction = bits & 0x3ff;
        double size = exponent == 0x1f
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? 2 * fraction : 0x400 + fraction), exponent - 25);
        return bits < 0 ? -size : size;
    }

    private static Map<String, @Nullable Object> interval(ByteBuffer bytes) {
        return Values.mapOf(
                "months", Integer.toUnsignedLong(bytes.getInt(0)),
                "days", Integer.toUnsignedLong(bytes.getInt(4)),
                "milliseconds", Integer.toUnsignedLong(bytes.getInt(8)));
    }
}
