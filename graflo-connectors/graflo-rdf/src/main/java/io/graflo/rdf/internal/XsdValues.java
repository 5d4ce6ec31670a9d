package io.graflo.rdf.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.regex.Pattern;

/** Gives literals the types that they declare. */
final class XsdValues {
    private static final String XSD = "http://www.w3.org/2001/XMLSchema#";

    /** The time to parse a number grows with the square of its digits. */
    private static final int MAX_LENGTH = 1000;

    private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)");
    private static final Pattern FLOAT = Pattern.compile(DECIMAL + "(?:[eE][+-]?[0-9]+)?|[+-]?INF|NaN");

    private XsdValues() {}

    /** The value. Text that is not of its type stays text, and so fails where a property of that type takes it. */
    static Object of(String text, String datatype) {
        if (!datatype.startsWith(XSD) || text.length() > MAX_LENGTH) {
            return text;
        }
        String bare = text.strip();
        try {
            return switch (datatype.substring(XSD.length())) {
                case "integer",
                        "long",
                        "int",
                        "short",
                        "byte",
                        "nonNegativeInteger",
                        "positiveInteger",
                        "nonPositiveInteger",
                        "negativeInteger",
                        "unsignedLong",
                        "unsignedInt",
                        "unsignedShort",
                        "unsignedByte" -> INTEGER.matcher(bare).matches() ? integer(new BigInteger(bare)) : text;
                case "decimal" -> DECIMAL.matcher(bare).matches() ? new BigDecimal(bare) : text;
                case "double", "float" ->
                    FLOAT.matcher(bare).matches() ? Double.valueOf(bare.replace("INF", "Infinity")) : text;
                case "boolean" -> bare.matches("true|false|1|0") ? Boolean.valueOf(bare.matches("true|1")) : text;
                case "date" -> LocalDate.parse(bare, DateTimeFormatter.ISO_DATE);
                case "dateTime", "dateTimeStamp" -> time(DateTimeFormatter.ISO_DATE_TIME.parse(bare));
                default -> text;
            };
        } catch (DateTimeException e) {
            return text;
        }
    }

    private static Object integer(BigInteger number) {
        return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
    }

    private static Object time(TemporalAccessor time) {
        return time.isSupported(ChronoField.OFFSET_SECONDS) ? Instant.from(time) : LocalDateTime.from(time);
    }
}
