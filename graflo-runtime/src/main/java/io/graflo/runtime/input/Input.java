package io.graflo.runtime.input;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a resource reads of a record.
 *
 * <p>A pipeline that starts by transforming keys reads fields under their new names. {@link #needs} are in those names,
 * and {@link #nameOf} leads to them from a column.
 */
public final class Input {
    private final Slots slots;
    private final Projection projection;
    private final List<NeededField> needs;
    private final List<KeyTransform> keys;
    private final Set<String> numbers;

    /** The input of a pipeline that reads fields under their own names. */
    public Input(Slots slots, Projection projection, List<NeededField> needs) {
        this(slots, projection, needs, List.of());
    }

    /** The input of a pipeline that starts with these key transforms. */
    public Input(Slots slots, Projection projection, List<NeededField> needs, List<KeyTransform> keys) {
        this(slots, projection, needs, keys, Set.of());
    }

    private Input(
            Slots slots, Projection projection, List<NeededField> needs, List<KeyTransform> keys, Set<String> numbers) {
        this.slots = slots;
        this.projection = projection;
        this.needs = needs;
        this.keys = keys;
        this.numbers = numbers;
    }

    /** This input, of which steps read those top-level fields as numbers. */
    public Input withNumbers(List<String> fields) {
        return new Input(slots, projection, needs, keys, Set.copyOf(fields));
    }

    /** Whether some step reads that column's values, as they arrive, as numbers. */
    public boolean readsAsNumber(String column) {
        return numbers.contains(nameOf(column));
    }

    /** What is read of a record, under the names that steps see. */
    public Projection projection() {
        return projection;
    }

    /** The top-level fields that a file should have. */
    public List<NeededField> needs() {
        return needs;
    }

    /** Whether the manifest itself names that field, which it need not for a field that is read among all others. */
    public boolean names(String field) {
        return slots.slotOf(field) >= 0 || projection.fields().containsKey(field);
    }

    /** The name under which steps see that column. */
    public String nameOf(String column) {
        String name = column;
        for (KeyTransform transform : keys) {
            name = transform.nameOf(name);
        }
        return name;
    }

    /**
     * What steps read of that column's values, or null if nothing. A reader need not decode such a column, but keeps
     * it in its {@link Layout}, because a key transform sees all names.
     */
    public @Nullable Projection read(String column) {
        // A key transform that fails leaves the columns their own names.
        Projection renamed = projection.get(nameOf(column));
        return renamed != null ? renamed : projection.get(column);
    }

    /**
     * Binds columns to the generated code.
     *
     * @throws IllegalArgumentException if two columns have one name
     */
    public Layout bind(List<String> columns) {
        return new Layout(slots, columns);
    }
}
