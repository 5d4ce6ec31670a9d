package io.graflo.jdbc.dataset;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes PostgreSQL's text for an array of any rank. */
final class ArrayLiteral {
    private ArrayLiteral() {}

    /** The text of nested lists. A value that is no list is such a text already. */
    static String of(Object value) {
        return value instanceof List<?> ? item(value) : value.toString();
    }

    private static String item(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(ArrayLiteral::item).collect(Collectors.joining(",", "{", "}"));
        }
        return value == null ? "NULL" : '"' + value.toString().replaceAll("[\\\\\"]", "\\\\$0") + '"';
    }
}
