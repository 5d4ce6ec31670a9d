package io.graflo.codegen.java;

import com.palantir.javapoet.CodeBlock;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Java expressions for plain values. */
public final class JavaLiterals {
    /** A class file holds 65,535 bytes per string, and a character takes up to three. */
    private static final int MAX_STRING = 20_000;

    private JavaLiterals() {}

    /** The text as a one-line expression. */
    public static CodeBlock string(String text) {
        if (text.length() <= MAX_STRING) {
            return CodeBlock.of("$L", quoted(text));
        }
        List<CodeBlock> parts = new ArrayList<>();
        for (int from = 0; from < text.length(); from += MAX_STRING) {
            parts.add(string(text.substring(from, Math.min(text.length(), from + MAX_STRING))));
        }
        return CodeBlock.of("$T.join(\"\", $L)", String.class, CodeBlock.join(parts, ",$W"));
    }

    /** The texts, separated by commas. */
    public static CodeBlock strings(Collection<String> texts) {
        return texts.stream().map(JavaLiterals::string).collect(CodeBlock.joining(",$W"));
    }

    /** An expression for null, a boolean, an {@code int}, a {@code Long}, a {@code Double}, text, a decimal, a time or a UUID. */
    public static CodeBlock scalar(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof Integer) {
            return CodeBlock.of("$L", value);
        } else if (value instanceof String text) {
            return string(text);
        } else if (value instanceof Long) {
            return CodeBlock.of("$LL", value);
        } else if (value instanceof Double number) {
            return decimal(number);
        } else if (value instanceof BigDecimal || value instanceof BigInteger) {
            return CodeBlock.of("new $T($L)", value.getClass(), string(value.toString()));
        } else if (value instanceof UUID) {
            return CodeBlock.of("$T.fromString($S)", UUID.class, value);
        } else if (value instanceof Temporal) {
            return CodeBlock.of("$T.parse($S)", value.getClass(), value);
        }
        throw new IllegalArgumentException("no literal for " + value.getClass());
    }

    /** An expression for a scalar, or for an unmodifiable list or ordered map of such values, nulls included. */
    public static CodeBlock value(@Nullable Object value) {
        if (value instanceof List<?> list) {
            CodeBlock items = list.stream().map(JavaLiterals::value).collect(CodeBlock.joining(",$W"));
            if (list.stream().noneMatch(Objects::isNull)) {
                return CodeBlock.of("$T.of($L)", List.class, items);
            }
            return list.size() == 1
                    ? CodeBlock.of("$T.singletonList(null)", Collections.class)
                    : CodeBlock.of("$T.unmodifiableList($T.asList($L))", Collections.class, Arrays.class, items);
        } else if (value instanceof Map<?, ?> map) {
            CodeBlock entries = map.entrySet().stream()
                    .map(entry -> CodeBlock.of("$L, $L", value(entry.getKey()), value(entry.getValue())))
                    .collect(CodeBlock.joining(",$W"));
            return CodeBlock.of("$T.mapOf($L)", Values.class, entries);
        }
        return scalar(value);
    }

    /** {@code Double.toString} gives other digits on later JDKs; the shortest that read back are the same on all. */
    private static CodeBlock decimal(double number) {
        if (Double.isNaN(number)) {
            return CodeBlock.of("$T.NaN", Double.class);
        } else if (Double.isInfinite(number)) {
            return CodeBlock.of("$T.$L_INFINITY", Double.class, number > 0 ? "POSITIVE" : "NEGATIVE");
        }
        return CodeBlock.of("$L", Values.describe(number));
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> quoted.append('\\').append(c);
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                case '\t' -> quoted.append("\\t");
                default -> quoted.append(c >= ' ' && c <= '~' ? c : String.format(Locale.ROOT, "\\u%04x", (int) c));
            }
        }
        return quoted.append('"').toString();
    }
}
