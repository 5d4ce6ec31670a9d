package io.graflo.codegen.link;

import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each level its slots and makers. */
record SlotFinder(Function<String, @Nullable VertexType> types) {

    void fill(LevelNode level) {
        List<TransformStep.Call> dresses = level.steps().transforms().stream()
                .flatMap(step ->
                        step instanceof TransformStep.OnValues values ? values.calls().stream() : Stream.empty())
                .filter(TransformStep.Call::dress)
                .toList();
        Map<SlotKey, VertexSlot> slots = new HashMap<>();
        for (RouterStep router : level.steps().routers()) {
            for (RouterStep.Route route : router.routes()) {
                VertexSlot slot = slot(slots, level, router.role(), route.type());
                if (slot != null) {
                    add(new VertexProducer(
                            slot,
                            router.place(),
                            route.reading(),
                            route.lookupOnly(),
                            router,
                            route.values(),
                            false,
                            counting(dresses, slot.type(), route.reading(), false)));
                }
            }
        }
        Set<String> seen = new HashSet<>();
        for (VertexStep step : level.steps().vertices()) {
            VertexSlot slot = slot(slots, level, step.role(), step.type().text());
            if (slot != null) {
                boolean first = seen.add(step.type().text());
                add(new VertexProducer(
                        slot,
                        step.place(),
                        step.reading(),
                        step.lookupOnly(),
                        null,
                        List.of(),
                        first,
                        counting(dresses, slot.type(), step.reading(), first)));
            }
        }
    }

    private static void add(VertexProducer maker) {
        maker.slot().add(maker);
        maker.slot().level().add(maker);
    }

    /** Null for a type that an error kept out of the schema. */
    private @Nullable VertexSlot slot(
            Map<SlotKey, VertexSlot> slots, LevelNode level, @Nullable String role, String typeName) {
        VertexType type = types.apply(typeName);
        if (type == null) {
            return null;
        }
        return slots.computeIfAbsent(new SlotKey(role, typeName), key -> {
            VertexSlot slot = new VertexSlot(level, role, type);
            level.add(slot);
            return slot;
        });
    }

    /** A pair counts when the step reads both of its fields, or one of them into a property that identifies. */
    private static List<TransformStep.Call> counting(
            List<TransformStep.Call> dresses, VertexType type, FieldMapping reading, boolean first) {
        if (dresses.isEmpty() || type.identity().mode() == Identity.Mode.SCHEMALESS) {
            return dresses;
        }
        Set<String> identifying = new HashSet<>(type.identity().fields());
        type.identity().branches().forEach(branch -> identifying.addAll(branch.fields()));
        Set<String> read = new HashSet<>();
        Set<String> readIntoIdentity = new HashSet<>();
        for (Property property : type.properties()) {
            String field = VertexProducer.fieldOf(reading, first, property.name());
            if (field != null) {
                read.add(field);
                if (identifying.contains(property.name())) {
                    readIntoIdentity.add(field);
                }
            }
        }
        return dresses.stream()
                .filter(call -> call.targets().stream().allMatch(field -> read.contains(field.text()))
                        || call.targets().stream().anyMatch(field -> readIntoIdentity.contains(field.text())))
                .toList();
    }

    private record SlotKey(@Nullable String role, String type) {}
}
