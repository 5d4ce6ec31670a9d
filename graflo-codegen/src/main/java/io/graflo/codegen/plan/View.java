package io.graflo.codegen.plan;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A level's view, as the values that its fields have. It becomes a map at run time only where a step needs all of it.
 */
final class View {
    private final Formulas formulas;
    private final ItemFields item;
    private final boolean tracksComputed;
    private final Map<String, Field> known = new HashMap<>();
    private final Map<String, Field> unsaved = new LinkedHashMap<>();

    /** What the last step that could write any name left, or null if there was none. */
    private @Nullable Value base;

    /** The view as a map, less the unsaved fields. */
    private @Nullable Value saved;

    /** With {@code tracksComputed}, maps remember which of their fields are computed. */
    View(Formulas formulas, ItemFields item, boolean tracksComputed) {
        this.formulas = formulas;
        this.item = item;
        this.tracksComputed = tracksComputed;
    }

    Field field(String name) {
        return known.computeIfAbsent(name, this::read);
    }

    Value value(String name) {
        return field(name).value();
    }

    /** Whether some step so far can have computed the field. Asking does not make it read. */
    boolean mayBeComputed(String name) {
        return base != null || known.containsKey(name);
    }

    /** Gives the field that value, provided that {@code source} is not missing. */
    void write(String name, Value source, Value value) {
        Field old = field(name);
        set(
                name,
                formulas.choice(name, formulas.isPresent(source), value, old.value()),
                formulas.or(name + " computed", List.of(formulas.isPresent(source), old.computed())));
    }

    /** Gives the field the result of a call that is skipped only when the field is missing. */
    void rewrite(String name, Value result) {
        set(name, result, formulas.isPresent(result));
    }

    void remove(String name, Value guard) {
        Field old = field(name);
        set(
                name,
                formulas.choice(name, guard, Value.MISSING, old.value()),
                formulas.choice(name + " computed", guard, Value.FALSE, old.computed()));
    }

    /** All of it as a map. */
    Value whole() {
        saved = formulas.overlay(saved == null ? item.whole() : saved, unsaved, tracksComputed);
        unsaved.clear();
        return saved;
    }

    /** Forgets all that is known: from here on, fields come from that map. */
    void replace(Value map) {
        base = map;
        saved = map;
        known.clear();
        unsaved.clear();
    }

    private void set(String name, Value value, Value computed) {
        Field field = new Field(value, computed);
        known.put(name, field);
        unsaved.put(name, field);
    }

    private Field read(String name) {
        if (base == null) {
            return new Field(item.field(name), Value.FALSE);
        }
        return new Field(
                formulas.of(Value.Op.READ, "raw " + name, List.of(name), List.of(base)),
                formulas.of(Value.Op.IS_COMPUTED, name + " computed", List.of(name), List.of(base)));
    }
}
