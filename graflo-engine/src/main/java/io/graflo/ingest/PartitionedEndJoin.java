package io.graflo.ingest;

import io.graflo.ingest.lines.LineDecoder;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.file.SpillBuffers;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Finds more ends than fit in memory. The vertices of the type and the keys that groups of pages ask for are partitioned by
 * key; each partition is joined by itself, and the matches are sent back to the groups that asked.
 */
final class PartitionedEndJoin implements AutoCloseable {
    /** How many partitions there are, and the most groups of pages. */
    static final int PARTS = 1024;

    private static final int PAGE_BYTES = 8 << 10;
    private static final long HEAP_PER_PARTITION = 64 << 20;

    private final GraphTypes types;
    private final EndSearch search;
    private final boolean keepsAll;
    private final SpillFile file = new SpillFile();
    private final SpillBuffers questions = new SpillBuffers(file, PAGE_BYTES);
    private final SpillBuffers answers = new SpillBuffers(file, PAGE_BYTES);

    /** A JSON array on its way to a partition or a group. */
    @SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
    private record Message(int address, byte[] json) {
        static Message of(int address, String key, Object value) {
            JsonBuffer json = new JsonBuffer(64);
            json.value(List.of(key, value));
            return new Message(address, json.toBytes());
        }

        void send(SpillBuffers to) {
            to.add(address, json, 0, json.length);
        }

        static Message toPartition(String key, Object value) {
            return of((key.hashCode() * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(PARTS - 1), key, value);
        }
    }

    /** @param keepsAll as for an {@link EndIndex} */
    PartitionedEndJoin(GraphTypes types, EndSearch search, boolean keepsAll) {
        this.types = types;
        this.search = search;
        this.keepsAll = keepsAll;
    }

    /** Encodes a group's question for those keys on any thread, and gives what asks it. */
    Runnable ask(int group, Collection<String> keys) {
        return sending(
                keys.stream().map(key -> Message.toPartition(key, (long) group)).toList(), questions);
    }

    private static Runnable sending(List<Message> messages, SpillBuffers to) {
        return () -> messages.forEach(message -> message.send(to));
    }

    /** Answers all questions from what the target holds. */
    void answer(GraphTarget target, WorkerPool workers) {
        VertexType type = types.vertex(search.type());
        try (SpillFile scanned = new SpillFile()) {
            SpillBuffers vertices = new SpillBuffers(scanned, PAGE_BYTES);
            target.scan(type, search.neededFields(type), vertex -> {
                if (search.canFind(vertex)) {
                    Message.toPartition(search.keyOf(vertex), vertex.keyMap()).send(vertices);
                }
            });
            workers.inOrder(
                    IntStream.range(0, PARTS).boxed().toList(),
                    HEAP_PER_PARTITION,
                    partition -> join(partition, index(vertices, partition)),
                    Runnable::run);
        }
    }

    private Runnable join(int partition, EndIndex index) {
        List<Message> matches = new ArrayList<>();
        read(questions, partition, question -> {
            String key = (String) question.get(0);
            int group = ((Long) question.get(1)).intValue();
            index.find(key).forEach(vertex -> matches.add(Message.of(group, key, vertex.keyMap())));
        });
        return sending(matches, answers);
    }

    /** The vertices that a group asked for. Any thread may ask, once they are answered. */
    EndIndex answersOf(int group) {
        return index(answers, group);
    }

    private EndIndex index(SpillBuffers groups, int number) {
        LineDecoder decoder = new LineDecoder(types);
        return new EndIndex(
                types.vertex(search.type()),
                keepsAll,
                add -> read(
                        groups,
                        number,
                        parts -> add.accept(
                                (String) parts.get(0), decoder.vertex(search.type(), (Map<?, ?>) parts.get(1)))));
    }

    @SuppressWarnings("ByteBufferBackingArray") // A page wraps its array from the start.
    private static void read(SpillBuffers messages, int address, Consumer<List<?>> each) {
        messages.read(
                address,
                page -> JsonValues.parseAll(page.array(), page.limit(), message -> each.accept((List<?>) message)));
    }

    @Override
    public void close() {
        file.close();
    }
}
