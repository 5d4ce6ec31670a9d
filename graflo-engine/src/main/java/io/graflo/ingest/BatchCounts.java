package io.graflo.ingest;

import io.graflo.run.RunCounts;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.EdgeName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one batch left out or saw, beside its lines. */
final class BatchCounts {

    final ValueObservations seen = new ValueObservations();

    /** The edge types that the batch met without writing a line. */
    final Set<EdgeName> unwritten = new LinkedHashSet<>();

    /** The edges that the {@link OwnershipRules} must see in order, before they are lines. */
    final List<RuledEdge> ruled = new ArrayList<>();

    /** The owners that its records gave or deleted. */
    final List<OwnershipRules.Claim> claims = new ArrayList<>();

    private final Map<Drop.Cause, Map<String, Long>> drops = new EnumMap<>(Drop.Cause.class);
    private final Map<String, Map<EdgeName, Long>> edgeDrops = new HashMap<>();

    /** How many of its records went on, but may have lost a vertex or an edge to a failure. */
    long incomplete;

    private boolean keyFailed;

    /**
     * Hears of a record's failures, once its drops are known. A failed call may have been for a list to descend into, a
     * route or a relation, unless all that it writes is among those properties.
     */
    void failed(List<Failure> failures, Stream<List<Property>> given) {
        Set<String> properties = given.flatMap(List::stream).map(Property::name).collect(Collectors.toSet());
        boolean callFailed = failures.stream()
                .anyMatch(failure -> failure.kind() == Failure.Kind.TRANSFORM
                        && (failure.nulledFields().isEmpty() || !properties.containsAll(failure.nulledFields())));
        incomplete += keyFailed || callFailed ? 1 : 0;
        keyFailed = false;
    }

    void dropped(Drop drop) {
        keyFailed |= drop.cause() == Drop.Cause.BROKEN_IDENTITY || drop.cause() == Drop.Cause.BROKEN_EDGE_KEY;
        String value = drop.value();
        if (value != null) {
            seen.unrouted.add(drop.cause(), drop.subject(), value);
        }
        drops.computeIfAbsent(drop.cause(), cause -> new HashMap<>()).merge(drop.subject(), 1L, Long::sum);
    }

    void dropped(EdgeName edge, String why) {
        edgeDrops.computeIfAbsent(why, unused -> new HashMap<>()).merge(edge, 1L, Long::sum);
    }

    void undeclared(EdgeName edge) {
        unwritten.add(edge);
        dropped(edge, "not declared; --dynamic-edges writes such edges");
    }

    void waits(EdgeName edge) {
        unwritten.add(edge);
    }

    void addDropsTo(RunCounts tally) {
        for (Map.Entry<Drop.Cause, Map<String, Long>> cause : drops.entrySet()) {
            for (Map.Entry<String, Long> subject : cause.getValue().entrySet()) {
                tally.dropped(new Drop(cause.getKey(), subject.getKey()).description(), subject.getValue());
            }
        }
        for (Map.Entry<String, Map<EdgeName, Long>> why : edgeDrops.entrySet()) {
            why.getValue().forEach((edge, count) -> tally.dropped("edge " + edge + ": " + why.getKey(), count));
        }
    }
}
