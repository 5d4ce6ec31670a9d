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

    private final List<String> spellings;
    private final Presence presence;
    private final ValueSyntax<T> shape;
    private final String description;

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

    List<String> spellings() {
        return spellings;
    }

    Presence presence() {
        return presence;
    }

    ValueSyntax<T> shape() {
        return shape;
    }

    /** What editors show for it. */
    String description() {
        return description;
    }
}
