package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.runtime.schema.Property;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A resource's {@code input}. */
public sealed interface DeclaredInput {
    /** {@code input: com.acme.Order}: the user's record or bean. */
    record JavaClass(SourceToken name) implements DeclaredInput {}

    /** {@code input: [id, {name: total, type: DECIMAL}, {name: lines, fields: [sku]}]}. */
    record FieldList(SourceSpan span, List<Field> fields) implements DeclaredInput {}

    /**
     * A declared field.
     *
     * @param property its name and type; with {@code fields} the type is {@code ANY} for one map, or {@code LIST}
     *     without an item type for a list of them
     * @param fields the fields of the nested map or maps, or null if it declares none
     */
    record Field(
            SourceSpan span, Property property, @Nullable List<Field> fields) {
        /** The field of that name in the nested map, or null if none is declared. */
        public @Nullable Field field(String name) {
            return Stream.ofNullable(fields)
                    .flatMap(List::stream)
                    .filter(field -> field.property().name().equals(name))
                    .findFirst()
                    .orElse(null);
        }
    }
}
