package io.graflo.codegen.bind;

import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource's declared input, resolved. */
public sealed interface InputType {
    /** A list of fields, for which a class is generated. */
    record Listed(List<DeclaredInput.Field> fields) implements InputType {}

    /**
     * The user's own class.
     *
     * @param classes that class, and then every record or bean that its fields lead to
     */
    record Own(List<OwnClass> classes) implements InputType {}

    /** A record or bean that is read as a map. */
    record OwnClass(JavaClass type, List<OwnField> fields) {}

    /**
     * One of its accessors.
     *
     * @param names the fields that it serves: one, unless the manifest reads it in two spellings
     * @param nested the record or bean that it gives, perhaps inside optionals, lists and maps; or null
     */
    record OwnField(
            List<String> names,
            JavaAccessor accessor,
            @Nullable JavaClass nested) {}

    /** What it says of the records' fields. */
    default ValueType shape() {
        return this instanceof Listed listed ? of(listed.fields()) : of((Own) this);
    }

    private static ValueType of(List<DeclaredInput.Field> declared) {
        Map<String, ValueType> fields = new LinkedHashMap<>();
        for (DeclaredInput.Field field : declared) {
            Property property = field.property();
            ValueType type = ValueType.of(property.type(), property.itemType());
            if (field.fields() != null) {
                type = property.type() == PropertyType.LIST ? ValueType.listOf(of(field.fields())) : of(field.fields());
            }
            fields.put(property.name(), type);
        }
        return ValueType.mapOf(null, () -> fields);
    }

    private static ValueType of(InputType.Own input) {
        Map<JavaClass, Map<String, ValueType>> shapes = new HashMap<>();
        for (InputType.OwnClass own : input.classes()) {
            Map<String, ValueType> fields = new LinkedHashMap<>();
            for (InputType.OwnField field : own.fields()) {
                JavaClass nested = field.nested();
                JavaType declared = field.accessor().type();
                ValueType type =
                        nested == null ? ValueType.of(declared) : ValueType.of(declared, leaf -> of(nested, shapes));
                field.names().forEach(name -> fields.put(name, type));
            }
            shapes.put(own.type(), fields);
        }
        return of(input.classes().get(0).type(), shapes);
    }

    private static ValueType of(JavaClass type, Map<JavaClass, Map<String, ValueType>> shapes) {
        return ValueType.mapOf(type, () -> Objects.requireNonNull(shapes.get(type)));
    }
}
