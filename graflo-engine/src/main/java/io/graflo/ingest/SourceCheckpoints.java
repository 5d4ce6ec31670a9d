package io.graflo.ingest;

import io.graflo.read.SourceFinder;
import io.graflo.read.SourceResolver;
import io.graflo.run.StreamRounds;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Connector;
import io.graflo.spi.Json;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the connectors of a load where the stored graph leaves off, and tells how far they have come. */
final class SourceCheckpoints implements AutoCloseable {
    private final IngestPlan plan;
    private final SourceResolver feeds;
    private final StreamRounds rounds;
    private final SourceFinder sources = new SourceFinder();
    private final Map<String, Resource> readers = new LinkedHashMap<>();

    /** Those of this round. */
    private final Map<String, SourceStream> streams = new LinkedHashMap<>();

    SourceCheckpoints(IngestPlan plan, SourceResolver feeds, StreamRounds rounds) {
        this.plan = plan;
        this.feeds = feeds;
        this.rounds = rounds;
    }

    /** @param stored asked only for a source that can have a checkpoint, so that others are checked before the target */
    List<SourceSplit> open(Resource resource, Connector connector, Supplier<Map<String, String>> stored) {
        Source source = sources.require(connector);
        if (source.isDistributable()) {
            return feeds.of(connector, resource.format());
        }
        List<String> parts =
                new ArrayList<>(List.of(plan.manifest().name(), resource.name(), source.streamOf(connector)));
        while (streams.containsKey(Json.text(parts))) {
            parts.add("again");
        }
        String name = Json.text(parts);
        String checkpoint = plan.mode().mirror() ? null : stored.get().get(name);
        SourceStream stream =
                source.open(new StreamRequest(connector, resource.format(), feeds.context()).from(checkpoint));
        if (!plan.mode().mirror() && !plan.mode().dryRun()) {
            stream = rounds.follow(name, stream);
        }
        readers.put(name, resource);
        streams.put(name, stream);
        return stream.splits();
    }

    /** What each resource reads in a later round. */
    Map<String, List<SourceSplit>> resume(Map<String, String> stored) {
        Map<String, List<SourceSplit>> inputs = new LinkedHashMap<>();
        readers.forEach((name, resource) -> {
            if (rounds.isDue(name)) {
                SourceStream stream = rounds.resume(name, stored.get(name));
                streams.put(name, stream);
                inputs.computeIfAbsent(resource.name(), unused -> new ArrayList<>())
                        .addAll(stream.splits());
            }
        });
        return inputs;
    }

    /** Tells the sources that what they {@link #reached} is stored. */
    void committed() {
        streams.values().forEach(SourceStream::committed);
    }

    /** The checkpoints to commit with all that was read, by the names under which a store keeps them. */
    Map<String, String> reached() {
        Map<String, String> reached = new LinkedHashMap<>();
        streams.forEach((name, stream) -> {
            String checkpoint = stream.checkpoint();
            if (checkpoint != null) {
                reached.put(name, checkpoint);
            }
        });
        return reached;
    }

    /** Why a source stopped early, or null if none did. */
    @Nullable
    String failure() {
        return streams.values().stream()
                .map(SourceStream::failure)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Ends the round. */
    @Override
    public void close() {
        streams.values().forEach(SourceStream::close);
        streams.clear();
    }
}
