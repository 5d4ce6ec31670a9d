package io.graflo.codegen.check;

import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.Named;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drops the places from names. */
final class Tokens {
    private Tokens() {}

    /** The texts in order, each once. */
    static List<String> texts(List<Token> tokens) {
        return tokens.stream().map(Token::text).distinct().toList();
    }

    static Set<String> set(List<Token> tokens) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(texts(tokens)));
    }

    static <T> Map<String, T> byName(List<Named<T>> entries) {
        Map<String, T> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.put(entry.name().text(), entry.value()));
        return Collections.unmodifiableMap(map);
    }
}
