package io.graflo.codegen.plan;

import io.graflo.codegen.link.VertexProducer;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What one vertex is made from. All makings of one maker have the same keys.
 *
 * @param fields the field of each property that reads one, by the property's position
 * @param computed for each property whose filter depends on that, whether its field is computed
 */
public record VertexConstruction(
        VertexProducer maker, Map<Integer, PlannedValue> fields, Map<Integer, PlannedValue> computed) {
    private static final int MAX_VARIABLES = 100;

    /** The type of the vertex. */
    public VertexType type() {
        return maker.slot().type();
    }

    /** Whether the type has too many properties to give each a variable. */
    public boolean isWide() {
        return isWide(type());
    }

    static boolean isWide(VertexType type) {
        return type.properties().size() > MAX_VARIABLES;
    }

    /** The name of the field that the property at that position reads. */
    public String fieldName(int property) {
        String name = type().properties().get(property).name();
        return Objects.requireNonNullElse(maker.fieldOf(name), name);
    }

    /** Whether the value fills a property that is, or is hashed into, the identity. */
    public boolean identifiesBy(PlannedValue value) {
        return fields.entrySet().stream()
                .anyMatch(field -> field.getValue() == value
                        && type().identity()
                                .hasPart(type().properties().get(field.getKey()).name()));
    }

    /** An assigned id must be a UUID, and an untyped or list-valued part of an identity can hold what no key can. */
    boolean canReject() {
        Identity identity = type().identity();
        return identity.mode() == Identity.Mode.ASSIGNED
                || type().properties().stream()
                        .anyMatch(part -> identity.hasPart(part.name())
                                && !identity.generates(part.name())
                                && (part.type() == PropertyType.ANY || part.type() == PropertyType.LIST));
    }

    List<PlannedValue> operands() {
        return Stream.concat(fields.values().stream(), computed.values().stream())
                .toList();
    }

    /** This making with the fields of a pair laid over the view. */
    VertexConstruction over(Map<String, PlannedValue> pair) {
        Map<Integer, PlannedValue> laid = new LinkedHashMap<>(fields);
        Map<Integer, PlannedValue> flags = new LinkedHashMap<>(computed);
        laid.replaceAll((property, field) -> pair.getOrDefault(fieldName(property), field));
        flags.replaceAll((property, flag) -> pair.containsKey(fieldName(property)) ? PlannedValue.TRUE : flag);
        return new VertexConstruction(maker, laid, flags);
    }
}
