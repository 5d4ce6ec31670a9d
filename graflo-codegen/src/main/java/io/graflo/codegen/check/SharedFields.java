package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Wording.allOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.model.Reading;
import io.graflo.codegen.model.VertexStep;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Warns where a record describes one vertex and refers to another of its type, which then gets the first one's data.
 * Where every step maps its identity, as in a list of edges, the record describes none of them and nothing is said.
 */
final class SharedFields {
    private SharedFields() {}

    static void check(List<VertexStep> steps, VertexTypes types, Findings findings) {
        Map<String, VertexStep> described = new HashMap<>();
        for (VertexStep step : steps) {
            VertexType type = types.get(step.type().text());
            if (type != null && !step.lookupOnly() && !refers(step.reading(), type)) {
                described.putIfAbsent(type.name(), step);
            }
        }
        for (VertexStep step : steps) {
            VertexType type = types.get(step.type().text());
            VertexStep other = described.get(step.type().text());
            if (type != null
                    && other != null
                    && !step.lookupOnly()
                    && step.reading().kept() == null
                    && refers(step.reading(), type)) {
                compare(step, other, type, findings);
            }
        }
    }

    private static void compare(VertexStep step, VertexStep other, VertexType type, Findings findings) {
        Set<String> identifying = identifying(type);
        List<String> shared = type.properties().stream()
                .map(Property::name)
                .filter(name ->
                        !identifying.contains(name) && !step.reading().from().containsKey(name))
                .filter(name -> name.equals(other.reading().fieldOf(name)))
                .toList();
        if (!shared.isEmpty()) {
            String order = step.place().number() < other.place().number() ? " and put this step after the other" : "";
            findings.report(new Diagnostic(
                            Code.SHARED_FIELDS,
                            step.type().span(),
                            "this " + quote(type.name()) + " has an identity of its own, but takes " + allOf(shared)
                                    + " from the same fields as another")
                    .withNote(other.type().span(), "the other is made here")
                    .withHint("write 'extraction_scope: mapped_only'" + order
                            + ", or list what both share in 'keep_fields'"));
        }
    }

    private static boolean refers(Reading reading, VertexType type) {
        Set<String> identifying = identifying(type);
        return reading.from().keySet().stream()
                .anyMatch(name -> identifying.contains(name) && !name.equals(reading.fieldOf(name)));
    }

    private static Set<String> identifying(VertexType type) {
        Set<String> names = new HashSet<>(type.identity().fields());
        type.identity().branches().forEach(branch -> names.addAll(branch.fields()));
        return names;
    }
}
