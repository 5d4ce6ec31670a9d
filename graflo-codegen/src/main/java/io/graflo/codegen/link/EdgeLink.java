package io.graflo.codegen.link;

import io.graflo.codegen.model.EdgeStep;
import io.graflo.runtime.schema.EdgeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An edge step or an inferred edge, with all that it pairs.
 *
 * @param inferred the declared edge that acts as this step, or null if the step is written
 * @param probes where labels or keys can leave a router's vertex out of every pair, the ends without those limits
 * @param refusal if not null, the link makes no edge, and its pairs reject the record
 */
public record EdgeLink(
        EdgeStep step,
        LevelNode level,
        @Nullable EdgeType inferred,
        List<EndpointPairing> pairings,
        List<EndpointPairing> probes,
        @Nullable Refusal refusal) {
    /**
     * Why the edges of a record would be a guess.
     *
     * @param onlyCrossed whether that takes several sources and several targets, and not just one pair
     * @param onlyIf what else it takes, if anything
     */
    public record Refusal(boolean onlyCrossed, @Nullable Filled onlyIf, String cause) {}

    /** That one end of a pair is a vertex of that type, and has a value for that property. */
    public record Filled(EdgeSide side, String type, String property) {}

    /** A link whose pairs are those, and reject the record. */
    EdgeLink refusing(List<EndpointPairing> refused, Refusal why) {
        return new EdgeLink(
                step,
                level,
                inferred,
                refused.stream().map(EndpointPairing::withoutEdge).toList(),
                List.of(),
                why);
    }

    /** How failures and comments name it. */
    public String place() {
        return inferred != null ? "an inferred edge" : level.describe(step.place());
    }

    /** Its ends as the manifest names them. */
    public String label() {
        return step.source().name().text() + " -> " + step.target().name().text();
    }

    /** For an inferred edge, its types. */
    public @Nullable TypePair inferredTypes() {
        return inferred == null ? null : EdgeKinds.typesOf(inferred);
    }

    /** Whether the pairing leaves out the sources that are only referred to: a boss is not linked to the record's mentors. */
    public boolean skipsReferences(EndpointPairing pairing) {
        return pairing.mode() == EndpointPairing.Mode.ALL
                && !step.source().isRole()
                && pairing.source()
                        .slot()
                        .type()
                        .name()
                        .equals(pairing.target().slot().type().name())
                && pairing.source().slot().makers().stream().anyMatch(VertexProducer::isReference);
    }

    EdgeStep.End end(EdgeSide side) {
        return side == EdgeSide.SOURCE ? step.source() : step.target();
    }
}
