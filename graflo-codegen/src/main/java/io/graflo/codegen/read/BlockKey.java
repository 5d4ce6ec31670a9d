package io.graflo.codegen.read;

import java.util.List;

/** A key of a block, whose value is read as a {@code T}. Keys are compared by identity. */
public final class BlockKey<T> {
    /** How often a key is written. */
    enum Presence {
        REQUIRED,
        OPTIONAL,
        /** Optional, and null is a value of its own, where it otherwise counts as not written. */
        NULLABLE,
        /** Optional, and several of its spellings may appear if their values are equal. */
        REPEATABLE
    }

    final List<String> spellings;
    final Presence presence;
    final ValueSyntax<T> shape;
    /** What editors show for it. */
    final String description;

    BlockKey(String spellings, Presence presence, ValueSyntax<T> shape, String description) {
        this.spellings = List.of(spellings.split("/", -1));
        this.presence = presence;
        this.shape = shape;
        this.description = description;
    }

    /** Its usual spelling. */
    public String name() {
        return spellings.get(0);
    }
}
