package io.graflo.codegen.plan;

import io.graflo.codegen.model.DeclaredInput;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A level's data before its transforms: the item, after the options that clean and convert a record. */
final class ItemFields {
    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final PlannedValue map;
    private final boolean dropTrivial;
    private final Map<String, Property> declared = new LinkedHashMap<>();
    private final Map<String, DeclaredInput.Field> listed = new HashMap<>();
    private final Map<String, PlannedValue> fields = new HashMap<>();
    private final Set<String> converted = new LinkedHashSet<>();

    ItemFields(LevelPlan plan, boolean dropTrivial, List<DeclaredInput.Field> input) {
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.dropTrivial = dropTrivial;
        map = plan.node().parent() == null && plan.shape() == null
                ? plan.item()
                : formulas.of(PlannedValue.Op.FIELDS, "fields", plan.item());
        input.stream()
                .filter(field -> field.fields() == null && field.property().type() != PropertyType.ANY)
                .forEach(field -> declared.put(field.property().name(), field.property()));
        converted.addAll(declared.keySet());
        input.forEach(field -> listed.put(field.property().name(), field));
    }

    /** A declared field is converted when a step first asks for it, so that a field which none reads costs nothing. */
    PlannedValue field(String name) {
        PlannedValue value = fields.get(name);
        if (value == null) {
            value = read(name);
            ObjectShape.Member member = value.member();
            if (listed.containsKey(name)) {
                plan.sources().declare(value);
            }
            if (dropTrivial) {
                value = formulas.of(PlannedValue.Op.UNLESS_TRIVIAL, "raw " + name, value);
            }
            Property type = declared.get(name);
            if (type != null && (member == null || !(member.list() || ObjectShape.fits(member.type(), type)))) {
                value = convert(name, type, value);
            }
            fields.put(name, value);
        }
        return value;
    }

    private PlannedValue read(String name) {
        ObjectShape shape = plan.shape();
        if (shape == null) {
            PlannedValue field = readMap(name);
            String javaName = plan.javaName(name);
            return javaName == null
                    ? field
                    : formulas.choice(name, formulas.isPresent(field), field, readMap(javaName));
        }
        ObjectShape.Member member = shape.members().apply(name);
        return member == null
                ? PlannedValue.MISSING
                : plan.add(
                        PlannedValue.member(member.type() == null ? "raw " + name : name, name, plan.item(), member));
    }

    private PlannedValue readMap(String name) {
        return formulas.of(PlannedValue.Op.READ, "raw " + name, List.of(name), List.of(map));
    }

    /** The item as it arrived, in a form that a level without a class can read. */
    PlannedValue untyped() {
        return plan.shape() == null ? plan.item() : formulas.of(PlannedValue.Op.VIEW_OR_BARE, "item", map, plan.item());
    }

    PlannedValue convert(String name, Property type, PlannedValue field) {
        FailureSite site =
                new FailureSite(Failure.Kind.CONVERSION, "input", type.type().name(), List.of(name), List.of(name));
        return plan.add(new PlanAction.ConvertField(PlannedValue.result("typed " + name), site, type, field))
                .result();
    }

    /** The entry of the resource's {@code input} for that field, or null. */
    DeclaredInput.@Nullable Field declaration(String name) {
        return listed.get(name);
    }

    boolean isDeclared() {
        return !listed.isEmpty();
    }

    /** Whether the value is that field as it arrived. */
    boolean isUnchanged(String name, PlannedValue value) {
        return fields.get(name) == value;
    }

    void replace(String name, PlannedValue value) {
        fields.put(name, value);
        converted.add(name);
    }

    /** As {@link #whole}, for a branch that the steps after it do not see. */
    PlannedValue wholeAside() {
        Set<String> known = Set.copyOf(fields.keySet());
        PlannedValue whole = whole();
        fields.keySet().retainAll(known);
        return whole;
    }

    /** All of it as a view. */
    PlannedValue whole() {
        Map<String, PlannedField> changed = new LinkedHashMap<>();
        converted.forEach(name -> changed.put(name, new PlannedField(field(name), PlannedValue.FALSE)));
        return formulas.overlay(
                dropTrivial ? formulas.of(PlannedValue.Op.WITHOUT_TRIVIAL, "fields", map) : map, changed, false);
    }
}
