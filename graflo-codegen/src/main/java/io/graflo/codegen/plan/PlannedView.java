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
final class PlannedView {
    private final ConstantFolder formulas;
    private final ItemFields item;
    private final FieldSources sources;
    private final PathPlanner paths;
    private final boolean tracksComputed;
    private final Set<String> removed = new HashSet<>();
    private final Map<String, PlannedField> known = new HashMap<>();
    private final Map<String, PlannedField> unsaved = new LinkedHashMap<>();

    /** What the last step that could write any name left, or null if there was none. */
    private @Nullable PlannedValue base;

    /** The view as a map, less the unsaved fields. */
    private @Nullable PlannedValue saved;

    /** With {@code tracksComputed}, maps remember which of their fields are computed. */
    PlannedView(LevelPlan plan, ItemFields item, @Nullable PlannedView outer, boolean tracksComputed) {
        this.formulas = new ConstantFolder(plan);
        this.sources = plan.sources();
        this.paths = new PathPlanner(plan, item, outer);
        this.item = item;
        this.tracksComputed = tracksComputed;
    }

    PlannedField field(String name) {
        return known.computeIfAbsent(name, this::read);
    }

    /** What a step reads under that name, which can be a path. */
    PlannedValue value(String name) {
        return paths.read(name, own -> field(own).value());
    }

    /** The same for a search from level to level, which follows no path out of this one. */
    PlannedValue local(String name, boolean beforeTransforms) {
        Function<String, PlannedValue> fields =
                beforeTransforms ? item::field : own -> field(own).value();
        return FieldPath.of(name) instanceof FieldPath.Outer ? fields.apply(name) : paths.read(name, fields);
    }

    /** What a descend, or a path from a level below, reads: what the transforms so far left, or else what arrived. */
    PlannedValue fromBelow(String name) {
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
    void write(String name, PlannedValue source, PlannedValue value) {
        PlannedField old = field(name);
        set(
                name,
                formulas.choice(name, formulas.isPresent(source), value, old.value()),
                formulas.or(name + " computed", List.of(formulas.isPresent(source), old.computed())));
    }

    /** Gives the field that value if the condition holds. */
    void assign(String name, PlannedValue condition, PlannedValue value) {
        PlannedField old = condition == PlannedValue.TRUE
                ? new PlannedField(PlannedValue.MISSING, PlannedValue.FALSE)
                : field(name);
        set(
                name,
                formulas.choice(name, condition, value, old.value()),
                formulas.or(name + " computed", List.of(condition, old.computed())));
    }

    /** Gives the field the result of a call that is skipped only when the field is missing. */
    void rewrite(String name, PlannedValue result) {
        set(name, result, formulas.isPresent(result));
    }

    void remove(String name, PlannedValue guard) {
        removed.add(name);
        PlannedField old = field(name);
        set(
                name,
                formulas.choice(name, guard, PlannedValue.MISSING, old.value()),
                formulas.choice(name + " computed", guard, PlannedValue.FALSE, old.computed()));
    }

    /** All of it as a map. */
    PlannedValue whole() {
        saved = formulas.overlay(saved == null ? item.whole() : saved, unsaved, tracksComputed);
        unsaved.clear();
        return saved;
    }

    /** As {@link #whole}, for a branch that the steps after it do not see. */
    PlannedValue wholeAside() {
        return formulas.overlay(saved == null ? item.wholeAside() : saved, unsaved, false);
    }

    /** Forgets all that is known: from here on, fields come from that map. */
    void replace(PlannedValue map) {
        base = map;
        saved = map;
        known.clear();
        unsaved.clear();
    }

    private void set(String name, PlannedValue value, PlannedValue computed) {
        PlannedField field = new PlannedField(value, computed);
        known.put(name, field);
        unsaved.put(name, field);
    }

    private PlannedField read(String name) {
        if (base == null) {
            return new PlannedField(item.field(name), PlannedValue.FALSE);
        }
        PlannedValue read = formulas.of(PlannedValue.Op.READ, "raw " + name, List.of(name), List.of(base));
        if (item.isDeclared()) {
            sources.declare(read);
        }
        return new PlannedField(
                read, formulas.of(PlannedValue.Op.IS_COMPUTED, name + " computed", List.of(name), List.of(base)));
    }
}
