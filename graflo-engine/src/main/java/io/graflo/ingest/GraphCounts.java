package io.graflo.ingest;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.run.RunContext;
import io.graflo.run.RunCounts;
import io.graflo.run.Summary;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Values;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a load has written and left out so far, and the limit on relations that come from data. */
public final class GraphCounts {
    static final int MAX_RELATIONS = 1000;

    private final Schema schema;
    private final RunCounts tally;
    private final Map<TypeName, Long> written = new HashMap<>();
    private final ValueObservations seen = new ValueObservations();
    private final Set<@Nullable String> fixedRelations = new HashSet<>();

    /** The first edge type of each relation from data. */
    private final Map<String, EdgeName> dataRelations = new LinkedHashMap<>();

    private long incomplete;

    /** What a part of a load counted, on its way to the counts of the whole. */
    public record Part(
            Map<TypeName, Long> written,
            Map<String, Long> dropped,
            ValueObservations seen,
            List<EdgeName> dataRelations,
            long incomplete)
            implements Serializable {}

    /** Counts that add what is dropped to that tally. */
    public GraphCounts(Schema schema, RunCounts tally) {
        this.schema = schema;
        this.tally = tally;
        for (EdgeType type : schema.edges()) {
            fixedRelations.add(type.relation());
        }
    }

    /** Counts a batch that is about to be stored. */
    void add(BatchCounts batch, List<LineBuffer> stored) {
        for (EdgeName edge : batch.unwritten) {
            checkRelation(edge);
        }
        for (LineBuffer lines : stored) {
            if (lines.type() instanceof EdgeName edge) {
                checkRelation(edge);
            }
            written.put(lines.type(), written.getOrDefault(lines.type(), 0L) + lines.count());
        }
        batch.addDropsTo(tally);
        seen.addAll(batch.seen);
        incomplete += batch.incomplete;
    }

    /** Adds the counts of a part. */
    public void add(Part part) {
        part.dataRelations().forEach(this::checkRelation);
        part.written().forEach((type, count) -> written.merge(type, count, Long::sum));
        part.dropped().forEach(tally::dropped);
        seen.addAll(part.seen());
        incomplete += part.incomplete();
    }

    /** The types that have lines, and the spellings of their keys. */
    public KeySpellings spellings() {
        return seen.written;
    }

    Part toPart() {
        return new Part(written, tally.drops(), seen, List.copyOf(dataRelations.values()), incomplete);
    }

    private void checkRelation(EdgeName edge) {
        String relation = edge.relation();
        if (relation != null
                && !fixedRelations.contains(relation)
                && dataRelations.putIfAbsent(relation, edge) == null
                && dataRelations.size() > MAX_RELATIONS) {
            throw new RunStoppedException("more than 1,000 distinct relations come from the data, such as "
                    + Values.describe(relation) + " from " + edge.source() + " to " + edge.target()
                    + "; check relation_field, or narrow the values with relation_map and relation_map_only");
        }
    }

    /** How many records of the run were rejected. */
    static long rejected(RunContext run) {
        return run.summary(List.of()).failures().stream()
                .filter(failures -> failures.kind() == Failure.Kind.DOCUMENT)
                .mapToLong(Summary.Failures::count)
                .sum();
    }

    /** Those, and the records of this load that may have lost a vertex or an edge to a failed key or call. */
    public long lost(RunContext run) {
        return rejected(run) + incomplete;
    }

    /** Nothing tells whether blank vertices are those of an earlier load again, so their user must hear of it. */
    private void noteEarlierBlanks(VertexName type, @Nullable TypeOutcome outcome) {
        long own = written.getOrDefault(type, 0L);
        if (own > 0 && outcome != null && outcome.total() > own) {
            tally.note("vertex " + type
                    + " has no key, so this run's vertices were added beside earlier ones, and a record"
                    + " that was loaded before is there twice; ingest --mirror keeps only those of its own run");
        }
    }

    /** The vertex types in the schema's order, then those that it has dropped, and then the edge types by name. */
    public List<Summary.Stored> finish(Map<TypeName, TypeOutcome> outcomes) {
        for (String note : seen.notes()) {
            tally.note(note);
        }
        Set<TypeName> order = new LinkedHashSet<>();
        for (VertexType type : schema.vertices()) {
            VertexName name = new VertexName(type.name());
            order.add(name);
            if (type.identity().mode() == Identity.Mode.BLANK) {
                noteEarlierBlanks(name, outcomes.get(name));
            }
        }
        Map<String, TypeName> others = new TreeMap<>();
        for (TypeName type : outcomes.keySet()) {
            others.put((type instanceof EdgeName) + " " + type, type);
        }
        order.addAll(others.values());
        List<Summary.Stored> stored = new ArrayList<>();
        for (TypeName type : order) {
            TypeOutcome outcome = outcomes.get(type);
            if (outcome != null) {
                stored.add(new Summary.Stored(
                        type instanceof EdgeName ? "edge" : "vertex",
                        type.toString(),
                        written.getOrDefault(type, 0L),
                        outcome.total(),
                        outcome.changes()));
            }
        }
        return stored;
    }
}
