package io.graflo.excel;

import io.graflo.runtime.Invalid;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** Gives cells their values. A workbook stores dates and times as numbers, which only their format tells apart. */
final class CellValues {
    /** How a workbook writes a character that XML cannot hold. */
    private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

    /** Quoted text, escaped characters, padding, and colours, conditions and locales in brackets. */
    private static final Pattern LITERALS =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^\\]]*]|general|am/pm|a/p");

    /** The serial number of the day after 9999-12-31. */
    private static final double MAX_SERIAL = 2_958_466;

    /** A number that is written with an exponent and has more digits than this is a measure, and no id. */
    private static final int ID_DIGITS = 25;

    private final Map<Integer, Shown> formats = new HashMap<>();
    private final boolean stale;

    /** What a number format shows. */
    private enum Shown {
        NUMBER,
        /** With zeros in front, as postal codes are. */
        PADDED,
        DATE,
        TIMESTAMP,
        TIME
    }

    /** The flag says that the workbook's formulas are yet to be computed. */
    CellValues(boolean stale) {
        this.stale = stale;
    }

    @Nullable
    Object of(@Nullable Cell cell) {
        if (cell == null) {
            return null;
        }
        if (isUncalculated(cell)) {
            return new Invalid("cell " + cell.getAddress()
                    + " has a formula but not its result; open the workbook in a spreadsheet program, and save it");
        }
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return number(cell, number);
        }
        if (value instanceof String text) {
            return text.contains("_x") ? ESCAPED.matcher(text).replaceAll(code -> character(code.group(1))) : text;
        }
        return value;
    }

    /** Writers that compute nothing leave no result, an empty one or 0. */
    private boolean isUncalculated(Cell cell) {
        String result = cell.getRawValue();
        return cell.getFormula() != null && (result == null || (stale && (result.isEmpty() || result.equals("0"))));
    }

    private static String character(String hex) {
        return Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(hex, 16)));
    }

    private Object number(Cell cell, BigDecimal number) {
        Integer id = cell.getDataFormatId();
        Shown shown = id == null
                ? Shown.NUMBER
                : formats.computeIfAbsent(id, unused -> shown(id, cell.getDataFormatString()));
        double nearest = number.doubleValue();
        if (shown != Shown.NUMBER && shown != Shown.PADDED && nearest >= 0 && nearest < MAX_SERIAL) {
            if (shown == Shown.TIME) {
                return clock(Math.round(nearest * 86_400_000));
            }
            LocalDateTime time = cell.asDate();
            return shown == Shown.DATE && time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time;
        }
        BigDecimal stripped = number.stripTrailingZeros();
        int digits = stripped.precision() - stripped.scale();
        if (stripped.scale() > 0 || (number.scale() < 0 && digits > ID_DIGITS)) {
            return nearest;
        }
        BigInteger whole = stripped.toBigIntegerExact();
        if (shown == Shown.PADDED && whole.signum() >= 0) {
            return "0".repeat(Math.max(0, cell.getDataFormatString().length() - digits)) + whole;
        }
        return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
    }

    /** A time of day, or a duration whose hours go beyond it. */
    private static String clock(long millis) {
        long seconds = millis / 1000;
        return String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
                + (millis % 1000 == 0 ? "" : String.format(Locale.ROOT, ".%03d", millis % 1000));
    }

    private static Shown shown(int id, @Nullable String format) {
        if (format == null) {
            // East Asian editions have these built in.
            return id >= 32 && id <= 35
                    ? Shown.TIME
                    : (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? Shown.DATE : Shown.NUMBER;
        }
        if (format.matches("00+")) {
            return Shown.PADDED;
        }
        String codes = LITERALS.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean time = codes.contains("h") || codes.contains("s") || codes.contains("[m");
        boolean date = codes.contains("y") || codes.contains("d") || (!time && codes.contains("m"));
        return date ? (time ? Shown.TIMESTAMP : Shown.DATE) : time ? Shown.TIME : Shown.NUMBER;
    }
}
