package io.graflo.codegen.plan;

import io.graflo.codegen.model.FieldPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A level's view, as the values that its fields have. It becomes a map at run time only where a step needs all of it.
 */
final class View {
    private final Formulas formulas;
    private final ItemFields item;
    private final FieldSources sources;
    private final PathPlanner paths;
    private final boolean tracksComputed;
    private final Set<String> removed = new HashSet<>();
    private final Map<String, Field> known = new HashMap<>();
    private final Map<String, Field> unsaved = new LinkedHashMap<>();

    /** What the last step that could write any name left, or null if there was none. */
    private @Nullable Value base;

    /** The view as a map, less the unsaved fields. */
    private @Nullable Value saved;

    /** With {@code tracksComputed}, maps remember which of their fields are computed. */
    View(LevelPlan plan, ItemFields item, @Nullable View outer, boolean tracksComputed) {
        this.formulas = new Formulas(plan);
        this.sources = plan.sources();
        this.paths = new PathPlanner(plan, item, outer);
        this.item = item;
        this.tracksComputed = tracksComputed;
    }

    Field field(String name) {
        return known.computeIfAbsent(name, this::read);
    }

    /** What a step reads under that name, which can be a path. */
    Value value(String name) {
        return paths.read(name, own -> field(own).value());
    }

    /** The same for a search from level to level, which follows no path out of this one. */
    Value local(String name, boolean beforeTransforms) {
        Function<String, Value> fields =
                beforeTransforms ? item::field : own -> field(own).value();
        return FieldPath.of(name) instanceof FieldPath.Outer ? fields.apply(name) : paths.read(name, fields);
    }

    /** What a descend, or a path from a level below, reads: what the transforms so far left, or else what arrived. */
    Value fromBelow(String name) {
        return paths.read(
                name,
                own -> base == null && !removed.contains(own)
                        ? field(own).value()
                        : formulas.orElse(own, field(own).value(), item.field(own)));
    }

    PathPlanner paths() {
        return paths;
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

    /** Gives the field that value if the condition holds. */
    void assign(String name, Value condition, Value value) {
        Field old = condition == Value.TRUE ? new Field(Value.MISSING, Value.FALSE) : field(name);
        set(
                name,
                formulas.choice(name, condition, value, old.value()),
                formulas.or(name + " computed", List.of(condition, old.computed())));
    }

    /** Gives the field the result of a call that is skipped only when the field is missing. */
    void rewrite(String name, Value result) {
        set(name, result, formulas.isPresent(result));
    }

    void remove(String name, Value guard) {
        removed.add(name);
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
        Value read = formulas.of(Value.Op.READ, "raw " + name, List.of(name), List.of(base));
        if (item.isDeclared()) {
            sources.declare(read);
        }
        return new Field(read, formulas.of(Value.Op.IS_COMPUTED, name + " computed", List.of(name), List.of(base)));
    }
}
