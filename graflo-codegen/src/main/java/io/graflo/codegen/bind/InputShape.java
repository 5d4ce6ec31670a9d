package io.graflo.codegen.bind;

import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a declared input says of the records' fields. */
final class InputShape {
    private InputShape() {}

    static ValueType of(InputType input) {
        return input instanceof InputType.Listed listed ? of(listed.fields()) : of((InputType.Own) input);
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
