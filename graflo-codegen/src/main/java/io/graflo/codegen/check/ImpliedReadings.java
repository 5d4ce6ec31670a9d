package io.graflo.codegen.check;

import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds what the vertex steps of a level read without saying so: a bare item, and an id that a transform wrote. */
final class ImpliedReadings {
    private final List<VertexStep> steps;
    private final VertexTypes types;
    private final Map<String, SourceToken> written = new HashMap<>();
    private final Set<String> converted = new HashSet<>();

    private ImpliedReadings(List<VertexStep> steps, List<TransformStep> transforms, VertexTypes types) {
        this.steps = steps;
        this.types = types;
        for (TransformStep transform : transforms) {
            if (transform instanceof TransformStep.OnValues values) {
                values.calls().stream()
                        .filter(call -> TokenTexts.texts(call.inputs()).equals(TokenTexts.texts(call.targets())))
                        .forEach(call -> call.targets().stream()
                                .map(SourceToken::text)
                                .filter(field -> !written.containsKey(field))
                                .forEach(converted::add));
            }
            transform.written().forEach(field -> written.putIfAbsent(field.text(), field));
        }
    }

    static List<VertexStep> add(
            List<VertexStep> steps, List<TransformStep> transforms, VertexTypes types, boolean nested) {
        ImpliedReadings readings = new ImpliedReadings(steps, transforms, types);
        VertexStep taker = nested ? readings.takerOfBareItems() : null;
        return steps.stream()
                .map(step -> new VertexStep(
                        step.place(),
                        step.type(),
                        new FieldMapping(
                                readings.withWrittenId(step),
                                step.reading().kept(),
                                step.equals(taker) ? readings.parts(step).get(0) : null),
                        step.role(),
                        step.lookupOnly()))
                .toList();
    }

    /** The one step whose identity is one field of the item. There is none if a transform gives the item to a step. */
    private @Nullable VertexStep takerOfBareItems() {
        List<VertexStep> takers = new ArrayList<>();
        for (VertexStep step : steps) {
            List<String> parts = parts(step);
            String field = parts.size() == 1 ? step.reading().fieldOf(parts.get(0)) : null;
            if (field != null && written.containsKey(field)) {
                return null;
            } else if (field != null && !(FieldPath.of(field) instanceof FieldPath.Outer)) {
                takers.add(step);
            }
        }
        return takers.size() == 1 ? takers.get(0) : null;
    }

    private List<String> parts(VertexStep step) {
        VertexType type = types.get(step.type().text());
        Identity.Mode mode =
                type == null ? Identity.Mode.SCHEMALESS : type.identity().mode();
        if (type != null && mode == Identity.Mode.HASH) {
            return type.identity().branches().get(0).fields();
        }
        return type != null && mode == Identity.Mode.NATURAL ? type.identity().fields() : List.of();
    }

    /** A transform that writes an id which no other step reads can only be meant for this one, and so maps it. */
    private Map<String, SourceToken> withWrittenId(VertexStep step) {
        VertexType type = types.get(step.type().text());
        Map<String, SourceToken> from = step.reading().from();
        String id = type == null
                ? null
                : type.identity().fields().stream().findFirst().orElse(null);
        if (type == null
                || id == null
                || !type.identity().generates(id)
                || step.reading().names(id)
                || !written.containsKey(id)
                || converted.contains(id)
                || steps.stream().anyMatch(other -> !other.equals(step) && reads(other, id))) {
            return from;
        }
        Map<String, SourceToken> more = new LinkedHashMap<>(from);
        more.put(id, written.get(id));
        return Collections.unmodifiableMap(more);
    }

    private boolean reads(VertexStep step, String field) {
        VertexType type = types.get(step.type().text());
        return type != null
                && types.propertiesOf(type).stream()
                        .anyMatch(property -> field.equals(step.reading().fieldOf(property)));
    }
}
