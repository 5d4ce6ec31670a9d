package io.graflo.kafka.internal;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.input.Input;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ConnectionVariables;
import io.graflo.spi.source.JsonMessage;
import io.graflo.spi.source.JsonMessageReader;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.source.StreamTail;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** A connector's topics in one run, and when that run has read enough. */
final class TopicStream implements SourceStream, SourceSplit, StreamTail {
    private static final long MAX_POLL_MS = 1000;
    private static final long MAX_STALL_MS = 60_000;

    private final Kafka settings;
    private final SourceContext context;
    private final KafkaConnection connection;
    private final TopicConsumer consumer;
    private final long started;

    /** Where a stream that is not followed ends; null once it is. */
    private @Nullable Map<TopicPartition, Long> ends;

    private ConsumerRecords<byte[], byte[]> polled = ConsumerRecords.empty();

    /** Only the time in polls counts, since a long commit says nothing of the topic. */
    private long quietMs;

    private boolean ended;
    private long given;

    TopicStream(StreamRequest request) {
        settings = (Kafka) request.connector().origin();
        context = request.context();
        connection =
                new KafkaConnection(new ConnectionVariables(request.connector().proxy(), context.environment()));
        StoredOffsets stored = new StoredOffsets(request.checkpoint());
        consumer = connection.guard(() -> {
            Map<String, String> ids = connection.topicIds(settings.topics());
            return new TopicConsumer(connection.consumer(settings.groupId()), ids, stored);
        });
        try {
            ends = connection.guard(() -> {
                consumer.assign();
                return consumer.ends();
            });
        } catch (RuntimeException e) {
            consumer.close();
            throw e;
        }
        started = System.nanoTime();
    }

    @Override
    public List<SourceSplit> splits() {
        return List.of(this);
    }

    @Override
    public String name() {
        return (settings.topics().size() == 1 ? "topic " : "topics ") + String.join(", ", settings.topics());
    }

    @Override
    public boolean isChangeLog() {
        return true;
    }

    @Override
    public StreamTail follow() {
        // A reader that does not follow would get nothing from the latest offset, and a mirror would delete everything.
        if (settings.fromLatest() && ends != null) {
            consumer.skipNewTopicsTo(ends);
        }
        ends = null;
        return this;
    }

    @Override
    public SplitReader open(Input input, Format format) {
        return new JsonMessageReader(input, KafkaMessage.addedFields(settings), this::nextChunk);
    }

    private List<JsonMessage> nextChunk() {
        while (polled.isEmpty() && !hasEnded()) {
            await();
        }
        List<JsonMessage> messages = new ArrayList<>(polled.count());
        polled.forEach(message -> messages.add(new KafkaMessage(message, settings)));
        consumer.handedOn(polled);
        polled = ConsumerRecords.empty();
        given += messages.size();
        return messages;
    }

    @Override
    public boolean await() {
        return !polled.isEmpty() || connection.guard(this::poll);
    }

    private boolean poll() {
        if (ends != null && consumer.hasReached(ends)) {
            ended = true;
            return false;
        } else if (ends != null && isOutOfTime()) {
            throw new RunStoppedException(
                    name() + ": max_wait_ms passed before the last message, and this run needs all");
        }
        long start = System.nanoTime();
        polled = consumer.poll(Duration.ofMillis(Math.min(MAX_POLL_MS, settings.pollTimeoutMs())));
        quietMs = polled.isEmpty() ? quietMs + Math.max(1, millisSince(start)) : 0;
        if (polled.isEmpty()) {
            consumer.handedOn(polled);
            noteQuiet();
        }
        return !polled.isEmpty();
    }

    /** A broker that is down or slow is quiet too, so only the offsets can tell that all was read. */
    private void noteQuiet() {
        consumer.assign();
        boolean idle = ends == null && settings.idleMs() > 0 && quietMs >= settings.idleMs();
        ended = idle && consumer.hasReached(consumer.ends());
        if (!ended && (ends != null ? quietMs : idle ? quietMs - settings.idleMs() : 0) > MAX_STALL_MS) {
            throw new RunStoppedException(name() + " has more messages, but none came for " + quietMs / 1000 + " s");
        }
    }

    @Override
    public boolean hasEnded() {
        return ended
                || (ends == null ? isOutOfTime() : given >= context.limits().sample());
    }

    private boolean isOutOfTime() {
        return settings.maxWaitMs() > 0 && millisSince(started) >= settings.maxWaitMs();
    }

    private static long millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1_000_000;
    }

    @Override
    public String checkpoint() {
        return consumer.checkpoint();
    }

    @Override
    public void committed() {
        try {
            consumer.commitToGroup();
        } catch (KafkaException e) {
            context.notes()
                    .accept("the offsets of group '" + settings.groupId() + "' lag behind what is stored, which does"
                            + " no harm: " + connection.describe(e));
        }
    }

    @Override
    public void close() {
        consumer.close();
    }
}
