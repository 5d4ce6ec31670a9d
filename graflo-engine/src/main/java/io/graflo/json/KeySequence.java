package io.graflo.json;

import io.graflo.runtime.input.Layout;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The keys that an object starts with, the last being {@code key}. Threads race on what it learns without harm. */
final class KeySequence {
    static final int MAX_WIDTH = 256;

    final KeySequences tree;
    final ProjectedKey key;

    /** The first longer shape seen, which the parser can confirm by comparing bytes. */
    volatile @Nullable KeySequence usual;

    /** What has followed the value of the last key. */
    @Nullable
    TokenGap gaps;

    private final String[] names;
    private final Map<String, KeySequence> longer = new ConcurrentHashMap<>(2);
    private volatile @Nullable Layout layout;

    /** A shape of no keys. That of an array has the key that the array stands under. */
    KeySequence(KeySequences tree, ProjectedKey key) {
        this(tree, new String[0], key);
    }

    private KeySequence(KeySequences tree, String[] names, ProjectedKey key) {
        this.tree = tree;
        this.names = names;
        this.key = key;
    }

    /** The shape with one more key, or null if the tree is full or the key is a repeat. */
    @Nullable
    KeySequence followedBy(String name) {
        KeySequence next = longer.get(name);
        if (next != null || names.length >= MAX_WIDTH || Arrays.asList(names).contains(name) || !tree.takeRoom()) {
            return next;
        }
        ProjectedKey last = tree.key(name);
        String[] more = Arrays.copyOf(names, names.length + 1);
        more[names.length] = last.name;
        next = new KeySequence(tree, more, last);
        longer.put(name, next);
        // Jackson cannot compare the bytes of a name that has half of a surrogate pair.
        if (usual == null && StandardCharsets.UTF_8.newEncoder().canEncode(name)) {
            usual = next;
        }
        return next;
    }

    /** The object that has just these keys, with the values at the start of that array, which is not copied. */
    Map<String, ?> object(@Nullable Object[] values) {
        if (tree.input == null) {
            return names.length <= SmallObject.MAX_FIELDS ? new SmallObject(names, values, names.length) : map(values);
        }
        Layout bound = layout;
        if (bound == null) {
            bound = tree.input.bind(List.of(names));
            layout = bound;
        }
        return bound.row(values);
    }

    /** The same as a map that can take more. */
    Map<String, @Nullable Object> map(@Nullable Object[] values) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>(2 * values.length);
        for (int i = 0; i < names.length; i++) {
            map.put(names[i], values[i]);
        }
        return map;
    }
}
