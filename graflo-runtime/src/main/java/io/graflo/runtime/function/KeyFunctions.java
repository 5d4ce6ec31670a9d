package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes keys out of values. */
final class KeyFunctions {
    private KeyFunctions() {}

    static @Nullable Object normalized(
            @Nullable Object value, @Nullable Object prefix, @Nullable Object casefold, @Nullable Object stripChars) {
        Object trimmed =
                StringSplitting.isTextOrNull(prefix) ? trimmed(value, casefold, stripChars) : FailureCauses.NOT_TEXT;
        if (!(trimmed instanceof String text)) {
            return trimmed;
        }
        return finish(prefix instanceof String start ? StringSplitting.removePrefix(text, start) : text, casefold);
    }

    static @Nullable Object betweenAffixes(
            @Nullable Object value,
            String prefix,
            String suffix,
            @Nullable Object casefold,
            @Nullable Object stripChars) {
        Object trimmed = trimmed(value, casefold, stripChars);
        if (!(trimmed instanceof String text)) {
            return trimmed;
        }
        int end = text.length() - suffix.length();
        boolean framed = prefix.length() <= end && text.startsWith(prefix) && text.endsWith(suffix);
        return framed ? finish(text.substring(prefix.length(), end), casefold) : null;
    }

    static @Nullable Object tagged(@Nullable Object value, @Nullable Object tag, @Nullable Object sep) {
        if (!StringSplitting.isTextOrNull(tag) || !(sep instanceof String separator)) {
            return FailureCauses.NOT_TEXT;
        }
        Object key = normalized(value, null, false, null);
        return key instanceof String text && tag instanceof String start && !start.isEmpty()
                ? start + separator + text
                : key;
    }

    /** The gate's text if it lets the value through, and otherwise the call's result: null or an {@link Invalid}. */
    static @Nullable Object gate(@Nullable Object gate, @Nullable Object prefix) {
        if (!(prefix instanceof String start)) {
            return FailureCauses.NOT_TEXT;
        }
        Object text = gate == null ? null : Builtins.str(gate);
        return text instanceof String written && !written.startsWith(start) ? null : text;
    }

    private static @Nullable Object trimmed(
            @Nullable Object value, @Nullable Object casefold, @Nullable Object stripChars) {
        if (!(casefold instanceof Boolean)) {
            return FailureCauses.NOT_A_BOOLEAN;
        }
        if (!StringSplitting.isTextOrNull(stripChars)) {
            return FailureCauses.NOT_TEXT;
        }
        Object text = value == null ? null : Builtins.str(value);
        return text instanceof String written ? StringSplitting.trim(written, (String) stripChars) : text;
    }

    private static @Nullable String finish(String key, @Nullable Object casefold) {
        return key.isEmpty() ? null : Objects.equals(casefold, true) ? CaseConversion.fold(key) : key;
    }
}
