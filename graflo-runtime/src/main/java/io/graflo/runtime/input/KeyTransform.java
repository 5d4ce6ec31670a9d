package io.graflo.runtime.input;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A {@code target: keys} step. It works out the new names once per record shape, and moves no value. */
public final class KeyTransform {
    private static final int SHAPES = 1024;
    private static final int MAX_SHARED_WIDTH = 128;
    private static final int MAX_NAMES = 10_000;

    private final KeyFunction function;
    private final boolean include;
    private final Set<String> listed;
    private final Slots slots;
    private final Map<String, String> names = new ConcurrentHashMap<>();

    // Threads race on these two without harm: a shape is immutable, and one that is lost is worked out again.
    private final @Nullable Shape[] shapes = new Shape[SHAPES];
    private @Nullable Shape latest;

    private KeyTransform(KeyFunction function, boolean include, List<String> listed, Slots slots) {
        this.function = function;
        this.include = include;
        this.listed = Set.copyOf(listed);
        this.slots = slots;
    }

    /** Renames every field but the listed ones. Later steps read the result by {@code slots}. */
    public static KeyTransform except(List<String> listed, KeyFunction function, Slots slots) {
        return new KeyTransform(function, false, listed, slots);
    }

    /** Renames only the listed fields. Later steps read the result by {@code slots}. */
    public static KeyTransform only(List<String> listed, KeyFunction function, Slots slots) {
        return new KeyTransform(function, true, listed, slots);
    }

    /** The new name of a field, or its old one if the function fails on it. */
    String nameOf(String name) {
        return rename(name) instanceof String renamed ? renamed : name;
    }

    /** The view under its new names, which is a {@code Map}, or else a {@link Refusal}. */
    public Object apply(Map<String, ?> view) {
        if (view instanceof Row row) {
            return applyToRow(row);
        }
        Shape shape = shapeOf(view.keySet());
        return shape.outcome instanceof Layout layout ? new LaidOutRow.OfMap(layout, view, shape.keys) : shape.outcome;
    }

    private Object applyToRow(Row row) {
        if (row instanceof LaidOutRow.OfArray array) {
            return withLayout(outcomeFor(array.layout), array.values, array.computed);
        }
        List<String> keys = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        row.forEachField((name, field) -> {
            keys.add(name);
            values.add(field);
        });
        boolean[] computed = new boolean[keys.size()];
        for (int i = 0; i < computed.length; i++) {
            computed[i] = row.isComputed(keys.get(i));
        }
        return withLayout(shapeOf(keys).outcome, values.toArray(), computed);
    }

    /** All rows of a layout have one shape, so the layout remembers the last answer. */
    private Object outcomeFor(Layout layout) {
        Map.Entry<KeyTransform, Object> known = layout.renamed;
        if (known == null || known.getKey() != this) {
            known = Map.entry(this, shapeOf(layout.columns()).outcome);
            layout.renamed = known;
        }
        return known.getValue();
    }

    private static Object withLayout(Object outcome, @Nullable Object[] values, boolean @Nullable [] computed) {
        return outcome instanceof Layout layout ? new LaidOutRow.OfArray(layout, values, computed) : outcome;
    }

    private Shape shapeOf(Collection<String> keys) {
        Shape shape = latest;
        return shape != null && shape.matches(keys) ? shape : lookUp(keys);
    }

    private Shape lookUp(Collection<String> keys) {
        int hash = 0;
        for (String key : keys) {
            hash = 31 * hash + key.hashCode();
        }
        int index = (hash ^ (hash >>> 16)) & (SHAPES - 1);
        Shape shape = shapes[index];
        if (shape == null || !shape.matches(keys)) {
            shape = new Shape(keys.toArray(new String[0]), resolve(keys));
            latest = shape;
            if (keys.size() <= MAX_SHARED_WIDTH) {
                shapes[index] = shape;
            }
        }
        return shape;
    }

    private Object resolve(Collection<String> keys) {
        Map<String, String> origins = new LinkedHashMap<>();
        for (String key : keys) {
            Object result = rename(key);
            if (!(result instanceof String name)) {
                return new Refusal(key, result);
            }
            String other = origins.put(name, key);
            if (other != null) {
                return new Refusal(key, new Invalid("it and '" + other + "' would both be named '" + name + "'"));
            }
        }
        return new Layout(slots, List.copyOf(origins.keySet()));
    }

    private Object rename(String key) {
        String known = listed.contains(key) == include ? names.get(key) : key;
        if (known != null) {
            return known;
        }
        try {
            Object result = function.apply(key);
            if (!(result instanceof String name)) {
                return result instanceof Invalid
                        ? result
                        : new Invalid("the new name must be text, but is " + Values.describe(result));
            }
            if (names.size() < MAX_NAMES) {
                names.put(key, name);
            }
            return name;
        } catch (Exception e) {
            return e;
        }
    }

    /** The function of a key transform. */
    @FunctionalInterface
    public interface KeyFunction {
        /** The new name, or an {@link Invalid}. */
        @Nullable
        Object apply(String name) throws Exception;
    }

    /**
     * Why a view keeps its names.
     *
     * @param problem an {@link Invalid} or an exception
     */
    public record Refusal(String field, Object problem) {}

    /** Some field names in order, and the {@link Layout} or {@link Refusal} that they lead to. */
    @SuppressWarnings("ArrayRecordComponent") // Shapes are compared by matches.
    private record Shape(String[] keys, Object outcome) {
        @SuppressWarnings("ReferenceEquality") // Parsers give the same strings, and the compiled code then stays small.
        boolean matches(Collection<String> others) {
            if (others.size() != keys.length) {
                return false;
            }
            int i = 0;
            for (String other : others) {
                String key = keys[i++];
                if (other != key && !other.equals(key)) {
                    return false;
                }
            }
            return true;
        }
    }
}
