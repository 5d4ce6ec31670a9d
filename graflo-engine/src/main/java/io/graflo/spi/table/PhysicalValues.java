package io.graflo.spi.table;

import io.graflo.spi.DataType;
import io.graflo.spi.Json;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Base64;

/** The numbers and bytes that stand for values which are converted to their column's type. */
public final class PhysicalValues {
    private PhysicalValues() {}

    /** 0 or 1, an integer, the bits of a double, a short decimal's digits, or the days or microseconds since 1970. */
    public static long number(Object value) {
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        if (value instanceof Double number) {
            return Double.doubleToLongBits(number);
        }
        if (value instanceof BigDecimal decimal) {
            return decimal.scaleByPowerOfTen(decimal.scale()).longValueExact();
        }
        if (value instanceof LocalDate date) {
            return date.toEpochDay();
        }
        if (value instanceof LocalDateTime time) {
            return number(time.toInstant(ZoneOffset.UTC));
        }
        return value instanceof Instant time ? time.getEpochSecond() * 1_000_000 + time.getNano() / 1000 : (Long) value;
    }

    /** The bytes of a binary value, and for any other its text or JSON in UTF-8. */
    public static byte[] bytes(DataType type, Object value) {
        if (type.kind() == DataType.Kind.BINARY) {
            return Base64.getDecoder().decode((String) value);
        }
        return (type.isScalar() ? value.toString() : Json.strictText(value)).getBytes(StandardCharsets.UTF_8);
    }
}
