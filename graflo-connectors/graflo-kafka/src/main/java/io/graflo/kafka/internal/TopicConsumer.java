package io.graflo.kafka.internal;

import io.graflo.spi.RunStoppedException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;

/** Reads all partitions of some topics from their stored offsets, and refuses to pass over a message. */
final class TopicConsumer implements AutoCloseable {
    private static final String START_OVER =
            "; to read what the topic has now, keeping what is stored, give the connector another group_id";

    private final Consumer<byte[], byte[]> consumer;
    private final Map<String, String> topicIds;
    private final StoredOffsets stored;

    /** For each partition, the offset after the messages that were handed on. */
    private final Map<TopicPartition, Long> positions = new HashMap<>();

    TopicConsumer(Consumer<byte[], byte[]> consumer, Map<String, String> topicIds, StoredOffsets stored) {
        this.consumer = consumer;
        this.topicIds = topicIds;
        this.stored = stored;
    }

    /** Takes the partitions that it does not have yet. */
    void assign() {
        List<TopicPartition> added = topicIds.keySet().stream()
                .flatMap(topic -> consumer.partitionsFor(topic).stream())
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .filter(partition -> !positions.containsKey(partition))
                .toList();
        if (added.isEmpty()) {
            return;
        }
        Map<TopicPartition, Long> firsts = consumer.beginningOffsets(added);
        consumer.assign(
                Stream.concat(positions.keySet().stream(), added.stream()).toList());
        for (TopicPartition partition : added) {
            String id = stored.idOf(partition.topic());
            if (id != null && !id.equals(topicIds.get(partition.topic()))) {
                throw new RunStoppedException("topic '" + partition.topic() + "' is not the one whose offsets are"
                        + " stored: it was made anew, or is in another cluster" + START_OVER);
            }
            long start = Objects.requireNonNullElse(stored.offsetOf(partition), firsts.get(partition));
            if (start < Objects.requireNonNull(firsts.get(partition))) {
                throw gone(partition, start);
            }
            consumer.seek(partition, start);
            positions.put(partition, start);
        }
    }

    /** Moves on to those offsets in the topics that were never read. */
    void skipNewTopicsTo(Map<TopicPartition, Long> offsets) {
        offsets.forEach((partition, offset) -> {
            if (stored.idOf(partition.topic()) == null) {
                consumer.seek(partition, offset);
                positions.put(partition, offset);
            }
        });
    }

    private static RunStoppedException gone(TopicPartition partition, long offset) {
        return new RunStoppedException("partition " + partition.partition() + " of topic '" + partition.topic()
                + "' no longer has offset " + offset + ", which is to be read next: messages were deleted unread"
                + START_OVER);
    }

    ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
        try {
            return consumer.poll(timeout);
        } catch (OffsetOutOfRangeException e) {
            Map.Entry<TopicPartition, Long> first =
                    e.offsetOutOfRangePartitions().entrySet().iterator().next();
            throw gone(first.getKey(), first.getValue());
        }
    }

    /** Hears that what a poll gave was handed on. Even an empty one may have passed the markers of transactions. */
    void handedOn(ConsumerRecords<byte[], byte[]> polled) {
        polled.nextOffsets().forEach((partition, next) -> positions.put(partition, next.offset()));
    }

    /** Where the partitions end now. */
    Map<TopicPartition, Long> ends() {
        return consumer.endOffsets(positions.keySet());
    }

    boolean hasReached(Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
    }

    String checkpoint() {
        return stored.movedTo(topicIds, positions);
    }

    /** Moves the group's offsets to where it is, for those who watch its lag. */
    void commitToGroup() {
        consumer.commitSync(positions.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, position -> new OffsetAndMetadata(position.getValue()))));
    }

    @Override
    public void close() {
        consumer.close();
    }
}
