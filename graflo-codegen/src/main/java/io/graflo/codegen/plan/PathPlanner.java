package io.graflo.codegen.plan;

import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the reads of one level that follow a path. A field with the path's very name is tried first. */
final class PathPlanner {
    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final ItemFields item;
    private final @Nullable PlannedView outer;
    private final Map<List<Object>, PlannedValue> known = new HashMap<>();

    /** {@code outer} is the view of the enclosing level, after its transforms. */
    PathPlanner(LevelPlan plan, ItemFields item, @Nullable PlannedView outer) {
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.item = item;
        this.outer = outer;
    }

    /** What a step reads under that name, where {@code fields} gives the level's own. */
    PlannedValue read(String name, Function<String, PlannedValue> fields) {
        PlannedValue own = fields.apply(name);
        FieldPath path = FieldPath.of(name);
        if (path == null) {
            return own;
        }
        PlannedValue found = path instanceof FieldPath.Outer up
                ? (outer == null ? read(up.name(), fields) : above(up))
                : inside(name, (FieldPath.Inner) path, fields);
        return once(List.of(own, found), () -> formulas.orElse(name, own, found));
    }

    /** The value at a level above, passed down to this one. */
    PlannedValue above(FieldPath.Outer path) {
        PlannedView view = Objects.requireNonNull(outer);
        boolean arrived = path.levels() == 1 || view.paths().outer == null;
        PlannedValue value = arrived
                ? view.fromBelow(path.name())
                : view.paths()
                        .above(
                                path.levels() == FieldPath.Outer.TOP
                                        ? path
                                        : new FieldPath.Outer(path.levels() - 1, path.name()));
        PlannedValue passed = plan.fromOuter(value, "outer " + path.name());
        FieldSources sources = view.paths().plan.sources();
        if (sources.of(value).stream().allMatch(reads -> reads.stream().anyMatch(sources::isDeclared))) {
            plan.sources().declare(passed);
        }
        return passed;
    }

    private PlannedValue inside(String name, FieldPath.Inner path, Function<String, PlannedValue> fields) {
        PlannedValue root = fields.apply(path.field());
        return root == PlannedValue.MISSING ? root : once(List.of(root, name), () -> follow(name, path, root));
    }

    private PlannedValue follow(String name, FieldPath.Inner path, PlannedValue root) {
        PlannedValue value = root;
        DeclaredInput.Field declared = item.isUnchanged(path.field(), root) ? item.declaration(path.field()) : null;
        for (RowPath.Segment segment : path.below()) {
            PlannedValue holder = value;
            if (segment instanceof RowPath.Name key) {
                value = once(List.of(holder, segment), () -> entry(holder, key.text()));
                declared = declared == null ? null : declared.field(key.text());
            } else {
                String position = String.valueOf(((RowPath.Index) segment).position());
                value = once(
                        List.of(holder, segment),
                        () -> formulas.of(
                                PlannedValue.Op.ELEMENT, holder.hint() + " item", List.of(position), List.of(holder)));
            }
        }
        if (declared == null) {
            return value;
        }
        plan.sources().declare(value);
        Property type = declared.property();
        boolean endsInIndex =
                !path.below().isEmpty() && path.below().get(path.below().size() - 1) instanceof RowPath.Index;
        return endsInIndex || path.below().isEmpty() || declared.fields() != null || type.type() == PropertyType.ANY
                ? value
                : item.convert(name, type, value);
    }

    private PlannedValue entry(PlannedValue map, String name) {
        Function<String, PlannedValue> entry =
                key -> formulas.of(PlannedValue.Op.ENTRY, key, List.of(key), List.of(map));
        String javaName = plan.javaName(name);
        return formulas.orElse(
                name, entry.apply(name), javaName == null ? PlannedValue.MISSING : entry.apply(javaName));
    }

    private PlannedValue once(List<Object> key, Supplier<PlannedValue> maker) {
        PlannedValue value = known.get(key);
        if (value == null) {
            value = maker.get();
            known.put(key, value);
        }
        return value;
    }
}
