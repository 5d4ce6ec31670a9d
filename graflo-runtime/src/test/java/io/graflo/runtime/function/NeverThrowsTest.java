package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.Invalid;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated code puts no try around a shipped function, and casts the result of one that gives only text. */
class NeverThrowsTest {
    private static final Pattern GIVE_TEXT = Pattern.compile(
            "lower|upper|strip|replace|normalize|regex.*|join|parseTime|str|standardize|splitKeepPart|remove.*|camelToSnake|snakeToCamel|parseDate(Yahoo|Ibes)|.*Key");

    private static final List<Object> VALUES = Arrays.asList(
            null,
            "",
            " ",
            "x",
            "a/b",
            ",",
            "-",
            "7",
            "-1.5",
            "1e999999999",
            "1e-999999999",
            "nan",
            "$9",
            "\\",
            "\ud800",
            "2031-02-30",
            "2031-04-09",
            "20310409",
            "9:35",
            "2031, Apr 9",
            "+999999999-12-31",
            true,
            false,
            0,
            0L,
            1L,
            -1L,
            3L,
            400L,
            Long.MIN_VALUE,
            Long.MAX_VALUE,
            0.0,
            2.5,
            1e308,
            1.5f,
            Double.NaN,
            Double.NEGATIVE_INFINITY,
            BigInteger.TWO.pow(70),
            BigDecimal.ZERO,
            new BigDecimal("1.50"),
            new BigDecimal("1e2147483647"),
            new BigDecimal("1e-2147483647"),
            LocalDate.of(2031, 4, 9),
            LocalDate.MAX,
            Instant.MAX,
            Instant.EPOCH,
            LocalTime.NOON,
            new UUID(1, 2),
            new Object(),
            List.of(),
            List.of("a", "b"),
            List.of(1L, 2.5),
            List.of(1L, "a"),
            Arrays.asList(null, 1L),
            List.of(List.of("k", 1L)),
            List.of(List.of()),
            Map.of(),
            Map.of("k", 1L));

    private static final List<Object> CONSTANTS = List.of(
            Normalizer.Form.NFKC,
            Pattern.compile("(x)?"),
            Pattern.compile("\\w"),
            DatePattern.of("yyyy-MM-dd"),
            DatePattern.of("H:mm"),
            TextLocale.of("en"),
            TextLocale.of("de"),
            ZoneId.of("UTC"),
            ZoneId.of("Europe/Berlin"),
            EpochUnit.of("s"),
            EpochUnit.of("excel"));

    @ParameterizedTest
    @ValueSource(classes = {Builtins.class, Operator.class, Text.class, Transforms.class})
    void aFunctionReturnsWhateverItIsGiven(Class<?> module) throws IllegalAccessException {
        Map<String, String> faults = new TreeMap<>();
        for (Method method : module.getDeclaredMethods()) {
            if (!Modifier.isPublic(method.getModifiers())) {
                continue;
            }
            Random random = new Random(1);
            for (int i = 0;
                    i
                            < Math.min(6_000, 300 * Math.pow(5, method.getParameterCount() - 1))
                                    * Long.getLong("graflo.seeds", 1);
                    i++) {
                Object[] arguments = Stream.of(method.getParameterTypes())
                        .map(type -> argument(type, random))
                        .toArray();
                try {
                    Object result = method.invoke(null, arguments);
                    if (GIVE_TEXT.matcher(method.getName()).matches()
                            && !(result == null || result instanceof String || result instanceof Invalid)) {
                        faults.putIfAbsent(method.getName(), Arrays.deepToString(arguments) + " gives " + result);
                    }
                } catch (InvocationTargetException e) {
                    faults.putIfAbsent(
                            method.getName() + " " + e.getCause().getClass(),
                            Arrays.deepToString(arguments) + e.getCause().getStackTrace()[0]);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private static Object argument(Class<?> type, Random random) {
        if (type == Object[].class) {
            return Stream.generate(() -> argument(Object.class, random))
                    .limit(random.nextInt(3))
                    .toArray();
        }
        List<?> choices = type == Object.class
                ? VALUES
                : Stream.concat(VALUES.stream(), CONSTANTS.stream())
                        .filter(type::isInstance)
                        .toList();
        return choices.get(random.nextInt(choices.size()));
    }
}
