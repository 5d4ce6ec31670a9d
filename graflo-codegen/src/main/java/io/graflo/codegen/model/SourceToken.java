package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;

/** A name as written in a manifest. */
public record SourceToken(String text, SourceSpan span) {
    /** The texts in order, repeats included. */
    public static List<String> texts(List<SourceToken> tokens) {
        return tokens.stream().map(SourceToken::text).toList();
    }
}
