package io.graflo.codegen.link;

/** A source type and a target type. */
public record TypePair(String source, String target) {
    TypePair reversed() {
        return new TypePair(target, source);
    }
}
