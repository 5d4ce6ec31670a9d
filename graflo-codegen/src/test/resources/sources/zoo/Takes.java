package zoo;

import io.graflo.runtime.Default;
import io.graflo.runtime.Name;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Each function shows what it was given. */
public final class Takes extends Base {
    public enum Colour { RED, GREEN }

    private Takes() {}

    private static String show(Object value) {
        return value == null ? "null" : value.getClass().getSimpleName() + " " + value;
    }

    public static String text(String value) { return show(value); }
    public static String chars(CharSequence value) { return show(value); }
    public static String letter(char value) { return show(value); }
    public static String tiny(byte value) { return show(value); }
    public static String small(short value) { return show(value); }
    @Name("int") public static String integer(int value) { return show(value); }
    public static String boxed(Integer value) { return show(value); }
    public static String whole(long value) { return show(value); }
    public static String huge(BigInteger value) { return show(value); }
    public static String single(float value) { return show(value); }
    public static String real(double value) { return show(value); }
    public static String decimal(BigDecimal value) { return show(value); }
    public static String number(Number value) { return show(value); }
    public static String flag(boolean value) { return show(value); }
    public static String date(LocalDate value) { return show(value); }
    public static String instant(Instant value) { return show(value); }
    public static String uuid(UUID value) { return show(value); }
    public static String clash(String java, UUID uuid, @Default("x") String zoo) { return java + uuid + zoo; }
    public static String colour(Colour value) { return show(value); }
    public static String any(Object value) { return show(value); }
    public static String ints(List<Integer> values) { return show(values.get(0)); }
    public static String nested(Iterable<? extends List<Colour>> values) { return values.toString(); }
    public static String set(Set<String> values) { return values.toString(); }
    public static String array(String[] values) { return Arrays.toString(values); }
    public static String map(Map<String, ?> values) { return show(values.get("a")); }
    public static String reals(Map<String, Double> values) { return show(values.get("a")); }
    public static String many(String first, int... more) { return first + Arrays.toString(more); }
    public static String objects(Object... all) { return Arrays.toString(all); }
    public static <T> T last(List<T> items) { return items.get(items.size() - 1); }
    public static <T extends Comparable<T>> T least(T a, T b) { return a.compareTo(b) <= 0 ? a : b; }
    public static <T extends Number & Comparable<T>> int sign(T a, T b) { return a.compareTo(b); }
    public static int size(Collection<?> items) { return items.size(); }
    public static String checked(String value) throws java.io.IOException { throw new java.io.IOException("no disk"); }
    @Deprecated public static String old(String value) { return value; }
    @Deprecated(forRemoval = true) public static String older(String value) { return value; }

    public static String constants(
            Object ignored, byte b, short s, int i, Long l, float f, double d, char c, BigDecimal exact,
            BigInteger big, LocalDate day, Colour colour, List<Integer> ints, Set<Colour> colours,
            Map<String, Double> rates, String[] words, Object any, @Name("class") String keyword) {
        return Arrays.asList(b, s, i, l, f, d, c, exact, big, day, colour, ints, colours, rates, List.of(words), any,
                keyword).toString();
    }

    public static String defaults(
            Object ignored, @Default("007") String code, @Default("7") int maxLength, @Default Long none,
            @Default("[a, b]") List<String> tags, @Default("GREEN") Colour colour) {
        return Arrays.asList(code, maxLength, none, tags, colour).toString();
    }

    public static String built(
            Instant at, Pattern pattern, ZoneId zone, Locale locale, DateTimeFormatter format, Duration later) {
        return pattern.matcher(format.format(at.plus(later).atZone(zone))).replaceAll(locale.getCountry());
    }

    public static String over(int value) { return "int"; }
    public static String over(long value) { return "long"; }
    public static String over(double value) { return "double"; }

    public static String pick(Object ignored, String with) { return "text"; }
    public static String pick(Object ignored, long with) { return "long"; }
    public static String pick(Object ignored, Object with) { return "any"; }

    public static String count(String a) { return "one"; }
    public static String count(String a, String b) { return "two"; }
    public static String count(String a, String... more) { return "more"; }

    public static String either(String value) { return "text"; }
    public static String either(LocalDate value) { return "date"; }
}

class Base {
    public static String inherited(String value) { return "base " + value; }
}
