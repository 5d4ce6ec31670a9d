package io.graflo.json;

import io.graflo.runtime.input.Projection;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.SerializedString;

/** A key of the objects at one place, and what is read of its values. Threads race on what is lazy without harm. */
final class ProjectedKey {
    final String name;
    final @Nullable Projection read;
    private final KeySequences owner;
    private volatile @Nullable KeySequences inside;
    private volatile @Nullable KeySequence array;
    private volatile @Nullable KeySequence items;
    private volatile @Nullable SerializedString quoted;

    ProjectedKey(KeySequences owner, String name, @Nullable Projection read) {
        this.owner = owner;
        this.name = name;
        this.read = read;
    }

    /** The shapes of the objects under it, also in arrays. */
    KeySequences inside() {
        KeySequences shapes = inside;
        if (shapes == null) {
            shapes = owner.inside(read);
            inside = shapes;
        }
        return shapes;
    }

    /** The shape of an array under it before the first item. */
    KeySequence array() {
        KeySequence shape = array;
        if (shape == null) {
            shape = new KeySequence(owner, this);
            array = shape;
        }
        return shape;
    }

    /** The shape of such an array after any item. */
    KeySequence items() {
        KeySequence shape = items;
        if (shape == null) {
            shape = new KeySequence(owner, this);
            items = shape;
        }
        return shape;
    }

    /** The name as the parser compares it with its input. */
    SerializedString quoted() {
        SerializedString text = quoted;
        if (text == null) {
            text = new SerializedString(name);
            quoted = text;
        }
        return text;
    }
}
