package io.graflo.codegen.check;

import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.YamlConstant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Drops the places from names. */
final class TokenTexts {
    private TokenTexts() {}

    /** The texts in order, each once. */
    static List<String> texts(List<SourceToken> tokens) {
        return tokens.stream().map(SourceToken::text).distinct().toList();
    }

    static Set<String> set(List<SourceToken> tokens) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(texts(tokens)));
    }

    /** The values of constants that may be meant as text, so that an unquoted {@code NO} among them is reported. */
    static Map<String, ?> constants(List<NamedEntry<YamlConstant>> entries, ErrorReporter findings) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (NamedEntry<YamlConstant> entry : entries) {
            entry.value().ambiguities().forEach(findings::report);
            values.put(entry.name().text(), entry.value().value());
        }
        return Collections.unmodifiableMap(values);
    }

    static <T> Map<String, T> byName(List<NamedEntry<T>> entries) {
        Map<String, T> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.put(entry.name().text(), entry.value()));
        return Collections.unmodifiableMap(map);
    }
}
