package zoo;

import io.graflo.runtime.Default;
import io.graflo.runtime.Invalid;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

public final class Gives {
    public record Parts(char first, Optional<DayOfWeek> day, int[] codes) {}

    public record Pair<T>(T left, T right) {}

    private Gives() {}

    public static int length(String text) { return text.length(); }
    public static float half(int number) { return number / 2f; }
    public static char initial(String text) { return text.charAt(0); }
    public static StringBuilder reversed(String text) { return new StringBuilder(text).reverse(); }
    public static DayOfWeek weekday(LocalDate date) { return date.getDayOfWeek(); }
    public static LocalDate day(LocalDate date) { return date; }
    public static Optional<String> unlessEmpty(String text) { return Optional.of(text).filter(t -> !t.isEmpty()); }
    public static OptionalInt firstCode(String text) { return text.chars().findFirst(); }
    public static String[] words(String text) { return text.split(" "); }
    public static Set<String> distinct(List<String> items) { return new TreeSet<>(items); }
    public static Map<String, DayOfWeek> days(Map<String, ?> view) { return Map.of("start", DayOfWeek.MONDAY); }
    public static Object positive(long number) { return number > 0 ? number : new Invalid("not positive"); }
    public static <T> Pair<T> twice(T value) { return new Pair<>(value, value); }
    public static String left(Pair<String> pair) { return pair.left(); }
    public static String joinName(String first, String last, @Default(" ") String sep) { return first + sep + last; }
    public static String prefixed(String name) { return "x_" + name; }

    public static Parts parts(String text) {
        return text.isEmpty() ? null : new Parts(text.charAt(0), Optional.of(DayOfWeek.FRIDAY), text.chars().toArray());
    }
}
