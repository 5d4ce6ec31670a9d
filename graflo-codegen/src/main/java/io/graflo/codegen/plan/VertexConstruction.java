package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.link.VertexSlot;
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

    /** The type's name, and what tells this step from others of it: its role, or else the key that it stands under. */
    public String name() {
        VertexSlot slot = maker.slot();
        String name = type().name();
        List<LevelNode> path = slot.level().path();
        boolean alone = path.get(0).inRunOrder().stream()
                .flatMap(level -> level.slots().stream())
                .allMatch(other -> other == slot || !other.type().name().equals(name));
        if (alone || slot.role() != null) {
            return alone ? name : name + " as " + slot.role();
        }
        return path.size() == 1 ? name : name + " in " + slot.level().location();
    }

    /** Whether a primitive of a typed input is, as it stands, a part of the identity, which so is never empty. */
    public boolean isAlwaysIdentified() {
        return type().identity().mode() == Identity.Mode.NATURAL
                && maker.dresses().isEmpty()
                && type().identity().fields().stream().map(type()::indexOf).anyMatch(part -> {
                    ObjectShape.Member member =
                            fields.getOrDefault(part, PlannedValue.MISSING).member();
                    return member != null
                            && member.primitive() != null
                            && ObjectShape.fits(
                                    member.type(), type().properties().get(part));
                });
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
