package io.graflo.ingest;

import io.graflo.ingest.lines.LineRole;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.store.SingleTargets;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules by which a record takes something away: {@code sync}, and {@code merge} on edges. It hears of records in their
 * order, on the run's own thread; between these calls, any thread may ask what goes.
 *
 * <p>It keeps in memory the key of each owner that the run replaces or deletes, and of each source that has one target.
 */
final class OwnershipRules {
    /**
     * A record gave the owner with that key, or deleted it.
     *
     * @param supersedes whether it undoes the owned edges of the run's earlier records
     * @param undated whether it is a row of a log that has no cursor
     */
    record Claim(String type, String key, long index, boolean deletes, boolean supersedes, boolean undated) {}

    /** The owners of one type that the run has met. */
    private static final class Owners {
        final Sync sync;
        final Set<String> claimed = new HashSet<>();

        /** The position of the last record that deleted each. */
        final Map<String, Long> deletedAt = new HashMap<>();

        /** The position of the last record that superseded the earlier ones of each. */
        final Map<String, Long> supersededAt = new HashMap<>();

        /** Those whose rows have no cursor. */
        final Set<String> undated = new HashSet<>();

        /** Those of the deleted ones that are in the graph all the same. */
        final Set<String> remaining = ConcurrentHashMap.newKeySet();

        Owners(Sync sync) {
            this.sync = sync;
        }
    }

    /** The target of a source, and the position of the record that chose it. */
    private record Choice(String target, long position) {}

    private final GraphTypes types;
    private final Map<String, Owners> owners = new HashMap<>();
    private final Map<EdgeName, Map<String, Choice>> choices = new HashMap<>();

    OwnershipRules(Manifest manifest, GraphTypes types) {
        this.types = types;
        for (Resource resource : manifest.resources()) {
            Sync sync = resource.sync();
            if (sync != null) {
                owners.put(sync.owns(), new Owners(sync));
            }
        }
    }

    static String keyOf(Vertex vertex) {
        List<String> fields = vertex.vertexSchema().identity().fields();
        return GraphKeys.of(vertex.vertexSchema(), fields, vertex.keyMap(fields));
    }

    /** @param replaces false if an owner that is not deleted only adds, or there is nothing stored for it to replace */
    void add(Claim claim, long position, boolean replaces) {
        Owners known = Objects.requireNonNull(owners.get(claim.type()));
        // Every run reads the rows without a cursor, so it meets them beside any other version of their owner.
        if (known.supersededAt.containsKey(claim.key()) && claim.undated() != known.undated.contains(claim.key())) {
            throw new RunStoppedException("vertex " + claim.type() + " " + claim.key()
                    + " has rows both with and without a cursor, so nothing tells which is the later;"
                    + " give those a cursor, or leave them out with the connector's filters");
        }
        if (claim.undated()) {
            known.undated.add(claim.key());
        }
        if (claim.deletes()) {
            known.deletedAt.put(claim.key(), position);
        }
        if (claim.supersedes()) {
            known.supersededAt.put(claim.key(), position);
        }
        if (claim.deletes() || replaces) {
            known.claimed.add(claim.key());
        }
    }

    /**
     * Whether an edge is to be written.
     *
     * @param stored gives the targets of a source's stored edges that stay
     */
    boolean admits(RuledEdge ruled, Function<String, Set<String>> stored, Consumer<FailedRecord> failures) {
        Edge edge = ruled.edge();
        long at = ruled.position();
        if (anyOwner(ruled.type(), edge, true, (known, key) -> known.deletedAt.getOrDefault(key, -1L) > at)
                || anyOwner(
                        ruled.type(), edge, false, (known, key) -> known.supersededAt.getOrDefault(key, -1L) > at)) {
            return false;
        }
        MergeRule.Kind kind = kind(ruled.type());
        if (kind == null) {
            return true;
        }
        Map<String, Choice> chosen = choices.computeIfAbsent(ruled.type(), type -> new HashMap<>());
        String source = keyOf(edge.sourceVertex());
        String target = keyOf(edge.targetVertex());
        Choice before = chosen.get(source);
        if (!needsStored(ruled)) {
            if (before == null || before.position() <= ruled.position()) {
                chosen.put(source, new Choice(target, ruled.position()));
            }
            return true;
        }
        Set<String> taken = before == null || isDeleted(ruled.type().target(), before.target())
                ? stored.apply(source)
                : Set.of(before.target());
        if (taken.isEmpty() || taken.contains(target)) {
            chosen.put(source, new Choice(target, ruled.position()));
            return true;
        }
        if (kind == MergeRule.Kind.EXCLUSIVE) {
            failures.accept(
                    ruled.failed().apply(SingleTargets.failure(ruled.resource(), edge, Collections.min(taken))));
        }
        return false;
    }

    /** Whether an edge gives way to its source's stored target: it is exclusive, or older than what may be stored. */
    boolean needsStored(RuledEdge ruled) {
        MergeRule.Kind kind = kind(ruled.type());
        return kind == MergeRule.Kind.EXCLUSIVE || (kind != null && ruled.role() == LineRole.INSERT);
    }

    private MergeRule.@Nullable Kind kind(EdgeName type) {
        return SingleTargets.kind(types.schema(), type.source(), type.relation(), type.target());
    }

    private boolean isDeleted(String type, String key) {
        Owners known = owners.get(type);
        return known != null && known.deletedAt.containsKey(key);
    }

    /** Whether the rules can take away any row of that type. */
    boolean concern(TypeName type) {
        if (type instanceof EdgeName edge) {
            return choices.containsKey(edge)
                    || !Set.of().equals(ends(edge, GraphReader.End.SOURCE))
                    || !Set.of().equals(ends(edge, GraphReader.End.TARGET));
        }
        return !claimed(type.toString()).isEmpty();
    }

    /** The keys of the owners of that type that the run replaces or deletes. */
    Set<String> claimed(String type) {
        Owners known = owners.get(type);
        return known == null ? Set.of() : known.claimed;
    }

    /** The keys of the vertices at that end whose edges the owners can take away; or null if the ends do not tell. */
    @Nullable
    Set<String> ends(EdgeName type, GraphReader.End end) {
        String vertex = end == GraphReader.End.SOURCE ? type.source() : type.target();
        for (Owners known : owners.values()) {
            Sync.OwnedEdge owned = owned(known, type);
            if (owned != null && owned.ownerField() != null && !known.claimed.isEmpty()) {
                return null;
            }
        }
        Owners known = owners.get(vertex);
        if (known == null) {
            return Set.of();
        }
        boolean owns = owned(known, type) != null && (end == GraphReader.End.SOURCE || !vertex.equals(type.source()));
        return owns ? known.claimed : known.deletedAt.keySet();
    }

    /** Whether a stored vertex or edge has no part in the result, since the run gives its owner anew or deletes it. */
    boolean replace(TypeName type, Object stored) {
        return stored instanceof Edge edge
                ? anyOwner((EdgeName) type, edge, false, (known, key) -> known.claimed.contains(key))
                : claimed(type.toString()).contains(keyOf((Vertex) stored));
    }

    /** Whether a stored edge leaves its source free to have another target. */
    boolean release(EdgeName type, Edge stored) {
        return replace(type, stored) || isDeleted(type.target(), keyOf(stored.targetVertex()));
    }

    /** Hears that a vertex is in the graph when the run ends. All must be heard of before {@link #remove} is asked. */
    void remains(Vertex vertex) {
        String key = keyOf(vertex);
        if (isDeleted(vertex.vertexType(), key)) {
            Objects.requireNonNull(owners.get(vertex.vertexType())).remaining.add(key);
        }
    }

    /**
     * Whether an edge must go, stored or new: an end is deleted, or its source has another target now.
     *
     * @param outdated whether the edge is only stored, and would be replaced if the run could delete
     */
    boolean remove(EdgeName type, Edge edge, boolean outdated) {
        Choice choice = choices.getOrDefault(type, Map.of()).get(keyOf(edge.sourceVertex()));
        if (choice != null
                && !choice.target().equals(keyOf(edge.targetVertex()))
                && (kind(type) == MergeRule.Kind.REPLACE || outdated || release(type, edge))) {
            return true;
        }
        return Stream.of(edge.sourceVertex(), edge.targetVertex()).anyMatch(end -> {
            Owners known = owners.get(end.vertexType());
            return known != null && known.deletedAt.containsKey(keyOf(end)) && !known.remaining.contains(keyOf(end));
        });
    }

    /** Whether the test holds for the edge's owner or, if that is asked, for an end that is of an owned type. */
    private boolean anyOwner(EdgeName type, Edge edge, boolean orEnd, BiPredicate<Owners, String> test) {
        for (Owners known : owners.values()) {
            String owns = known.sync.owns();
            Sync.OwnedEdge owned = owned(known, type);
            boolean atSource = owns.equals(type.source()) && (orEnd || owned != null);
            boolean atTarget = owns.equals(type.target()) && (orEnd || (owned != null && !atSource));
            if ((atSource && test.test(known, keyOf(edge.sourceVertex())))
                    || (atTarget && test.test(known, keyOf(edge.targetVertex())))) {
                return true;
            }
            Object id = owned == null || owned.ownerField() == null
                    ? null
                    : edge.propertyMap().get(owned.ownerField());
            if (id != null) {
                List<String> field = types.vertex(owns).identity().fields();
                if (test.test(known, GraphKeys.of(types.vertex(owns), field, Map.of(field.get(0), id)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Sync.@Nullable OwnedEdge owned(Owners known, EdgeName type) {
        for (Sync.OwnedEdge owned : known.sync.edges()) {
            if (owned.includes(type.source(), type.relation(), type.target())) {
                return owned;
            }
        }
        return null;
    }
}
