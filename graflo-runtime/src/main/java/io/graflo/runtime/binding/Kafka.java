package io.graflo.runtime.binding;

import java.util.List;
import java.util.Map;

/**
 * Kafka topics whose messages are JSON objects.
 *
 * @param fromLatest whether the first run passes over the messages that are there already
 * @param idleMs a run ends after this long without a message; 0 for never
 * @param maxWaitMs a run ends after this long; 0 for never
 * @param annotations constants beneath each record's own fields
 */
public record Kafka(
        List<String> topics,
        String groupId,
        boolean fromLatest,
        boolean includeHeaders,
        long idleMs,
        long maxWaitMs,
        long pollTimeoutMs,
        Map<String, ?> annotations)
        implements Origin {
    @Override
    public String artifact() {
        return "graflo-kafka";
    }
}
