package io.graflo.json;

import io.graflo.runtime.input.Projection;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.SerializedString;

/** A key of the objects at one place, and what is read of its values. Threads race on what is lazy without harm. */
final class Key {
    final String name;
    final @Nullable Projection read;
    private final Shapes owner;
    private volatile @Nullable Shapes inside;
    private volatile @Nullable Shape array;
    private volatile @Nullable Shape items;
    private volatile @Nullable SerializedString quoted;

    Key(Shapes owner, String name, @Nullable Projection read) {
        this.owner = owner;
        this.name = name;
        this.read = read;
    }

    /** The shapes of the objects under it, also in arrays. */
    Shapes inside() {
        Shapes shapes = inside;
        if (shapes == null) {
            shapes = owner.inside(read);
            inside = shapes;
        }
        return shapes;
    }

    /** The shape of an array under it before the first item. */
    Shape array() {
        Shape shape = array;
        if (shape == null) {
            shape = new Shape(owner, this);
            array = shape;
        }
        return shape;
    }

    /** The shape of such an array after any item. */
    Shape items() {
        Shape shape = items;
        if (shape == null) {
            shape = new Shape(owner, this);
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
