package io.graflo.kafka.internal;

import io.graflo.runtime.input.Views;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint: for each topic, its id and the next offset of each partition. A topic that the connector no longer reads
 * stays in it, so that it can come back.
 */
final class StoredOffsets {
    private static final long VERSION = 1;

    private final Map<String, ?> topics;

    StoredOffsets(@Nullable String checkpoint) {
        Map<String, ?> state = checkpoint == null ? Map.of() : Views.of(Json.parseAsSpelled(checkpoint));
        if (checkpoint != null && !Objects.equals(state.get("version"), VERSION)) {
            throw new RunStoppedException("the stored Kafka offsets are of another version of GraFlo; run that one");
        }
        topics = member(state, "topics");
    }

    private static Map<String, ?> member(Map<String, ?> map, String name) {
        return Views.of(Objects.requireNonNullElse(map.get(name), Map.of()));
    }

    /** The id of a topic, or null if it was never read. */
    @Nullable
    String idOf(String topic) {
        return (String) member(topics, topic).get("id");
    }

    @Nullable
    Long offsetOf(TopicPartition partition) {
        return (Long) member(member(topics, partition.topic()), "offsets").get("" + partition.partition());
    }

    /** The text of this checkpoint with the topics of those ids at those offsets. */
    String movedTo(Map<String, String> ids, Map<TopicPartition, Long> positions) {
        Map<String, Object> moved = new TreeMap<>(topics);
        ids.forEach((topic, id) -> {
            Map<String, Long> offsets = new TreeMap<>();
            positions.forEach((partition, offset) -> {
                if (partition.topic().equals(topic)) {
                    offsets.put("" + partition.partition(), offset);
                }
            });
            moved.put(topic, new TreeMap<>(Map.of("id", id, "offsets", offsets)));
        });
        return Json.text(new TreeMap<>(Map.of("version", VERSION, "topics", moved)));
    }
}
