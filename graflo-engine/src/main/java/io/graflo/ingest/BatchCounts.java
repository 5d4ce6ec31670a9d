package io.graflo.ingest;

import io.graflo.run.RunCounts;
import io.graflo.runtime.Drop;
import io.graflo.spi.EdgeName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

    void dropped(Drop drop) {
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
