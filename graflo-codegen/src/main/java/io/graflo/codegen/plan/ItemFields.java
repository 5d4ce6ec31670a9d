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
    private final Formulas formulas;
    private final Value map;
    private final boolean dropTrivial;
    private final Map<String, Property> declared = new LinkedHashMap<>();
    private final Map<String, DeclaredInput.Field> listed = new HashMap<>();
    private final Map<String, Value> fields = new HashMap<>();
    private final Set<String> converted = new LinkedHashSet<>();

    ItemFields(LevelPlan plan, boolean dropTrivial, List<DeclaredInput.Field> input) {
        this.plan = plan;
        this.formulas = new Formulas(plan);
        this.dropTrivial = dropTrivial;
        map = plan.node().parent() == null ? plan.item() : formulas.of(Value.Op.FIELDS, "fields", plan.item());
        input.stream()
                .filter(field -> field.fields() == null && field.property().type() != PropertyType.ANY)
                .forEach(field -> declared.put(field.property().name(), field.property()));
        converted.addAll(declared.keySet());
        input.forEach(field -> listed.put(field.property().name(), field));
    }

    /** A declared field is converted when a step first asks for it, so that a field which none reads costs nothing. */
    Value field(String name) {
        Value value = fields.get(name);
        if (value == null) {
            value = formulas.of(Value.Op.READ, "raw " + name, List.of(name), List.of(map));
            if (listed.containsKey(name)) {
                plan.sources().declare(value);
            }
            if (dropTrivial) {
                value = formulas.of(Value.Op.UNLESS_TRIVIAL, "raw " + name, value);
            }
            Property type = declared.get(name);
            if (type != null) {
                value = convert(name, type, value);
            }
            fields.put(name, value);
        }
        return value;
    }

    Value convert(String name, Property type, Value field) {
        Site site = new Site(Failure.Kind.CONVERSION, "input", type.type().name(), List.of(name), List.of(name));
        return plan.add(new Action.ConvertField(Value.result("typed " + name), site, type, field))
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
    boolean isUnchanged(String name, Value value) {
        return fields.get(name) == value;
    }

    void replace(String name, Value value) {
        fields.put(name, value);
        converted.add(name);
    }

    /** All of it as a view. */
    Value whole() {
        Map<String, Field> changed = new LinkedHashMap<>();
        converted.forEach(name -> changed.put(name, new Field(field(name), Value.FALSE)));
        return formulas.overlay(
                dropTrivial ? formulas.of(Value.Op.WITHOUT_TRIVIAL, "fields", map) : map, changed, false);
    }
}
