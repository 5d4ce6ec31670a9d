package io.graflo.codegen.bind;

import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A constant that is written as text, checked at build time and built once.
 *
 * @param factory the static method of its class that builds it
 * @param value what that gives
 */
public record ParsedConstant(String factory, String text, Object value) {
    private static final List<Class<?>> JDK_TYPES =
            List.of(Pattern.class, ZoneId.class, Locale.class, DateTimeFormatter.class, Duration.class);

    static boolean supports(JavaType type) {
        return JDK_TYPES.stream().anyMatch(type::is)
                || (type.isOf(JavaClass.Category.FINAL_CLASS) && ShippedFunctions.includes(type.requireClass()));
    }

    /** The constant, or an {@link Invalid}. */
    static Object of(JavaType type, String text) {
        try {
            if (type.is(Pattern.class)) {
                return new ParsedConstant("compile", text, Pattern.compile(text));
            } else if (type.is(ZoneId.class)) {
                return new ParsedConstant("of", text, ZoneId.of(text));
            } else if (type.is(Locale.class)) {
                return new ParsedConstant(
                        "forLanguageTag",
                        text,
                        new Locale.Builder().setLanguageTag(text).build());
            } else if (type.is(DateTimeFormatter.class)) {
                return new ParsedConstant("ofPattern", text, DateTimeFormatter.ofPattern(text, Locale.ENGLISH));
            } else if (type.is(Duration.class)) {
                return new ParsedConstant("parse", text, Duration.parse(text));
            }
        } catch (PatternSyntaxException e) {
            return new Invalid("not a regular expression: " + e.getDescription());
        } catch (IllformedLocaleException e) {
            return new Invalid("not a language tag such as de-CH");
        } catch (DateTimeException e) {
            return new Invalid(
                    type.is(ZoneId.class)
                            ? "not a time zone such as Europe/Paris or +02:00"
                            : "not a duration such as PT15M");
        } catch (IllegalArgumentException e) {
            return new Invalid("not a date pattern: " + e.getMessage());
        }
        Object built = Objects.requireNonNull(
                ShippedFunctions.run(type.requireClass(), "of", List.of(String.class.getName()), List.of(text)));
        return built instanceof Invalid ? built : new ParsedConstant("of", text, built);
    }
}
