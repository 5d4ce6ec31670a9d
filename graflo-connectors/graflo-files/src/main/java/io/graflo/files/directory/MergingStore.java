package io.graflo.files.directory;

import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineRole;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.MergeTable.Effect;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds each vertex and edge once. A run rewrites only the chunks in which it changes a line. */
final class MergingStore extends DirectoryStore {
    private final boolean gzip;
    private final LineMerger merger;
    private final FirstLoadWriter firstLoad;
    private final Map<TypeName, StoredChunks> stored = new HashMap<>();
    private final ValueConflicts conflicts = new ValueConflicts();

    /** A type in which ends were only looked up stays as it is. */
    private final Set<TypeName> written = new LinkedHashSet<>();

    /** The types whose stored chunks all go, unread. */
    private final Set<TypeName> discarded = new HashSet<>();

    /** For each written type, how many keys had each {@link Effect}. */
    private final Map<TypeName, EffectCounts> effects = new HashMap<>();

    MergingStore(GraphDirectory directory, GraphTypes types, WorkerPool workers, boolean gzip) {
        super(directory, types, workers);
        this.gzip = gzip;
        merger = new LineMerger(types, workers, directory.scratch());
        firstLoad = new FirstLoadWriter(directory, types, workers, merger, gzip);
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        List<TypeName> names = batch.stream().map(LineBuffer::type).toList();
        Runnable add = firstLoad.prepare(batch);
        return () -> {
            for (TypeName type : names) {
                if (written.add(type) && isRewritten(type)) {
                    // Stored lines that come first keep their places in a small type.
                    stored(type).load(KeyHashSet.all());
                }
            }
            add.run();
        };
    }

    /** Whether the chunks of a type are not as this run writes them. */
    private boolean isOutdated(TypeName type) {
        return discarded.contains(type)
                || !stored(type).isIndexed()
                || directory.chunks(type).stream().anyMatch(chunk -> ChunkNames.isGzipped(chunk) != gzip);
    }

    /** Whether all lines of a type are written again if any is. */
    private boolean isRewritten(TypeName type) {
        return directory.chunks(type).size() <= 1 || isOutdated(type);
    }

    private StoredChunks stored(TypeName type) {
        return stored.computeIfAbsent(
                type,
                unused -> new StoredChunks(
                        types,
                        type,
                        discarded.contains(type) ? List.of() : directory.chunks(type),
                        directory::keysOf,
                        workers,
                        merger));
    }

    @Override
    public void forEach(TypeName type, KeyHashSet hashes, Consumer<LineBuffer> each) {
        if (!written.contains(type)) {
            // A reading leaves nothing behind, since the type may yet be discarded.
            try (LineMerger own = new LineMerger(types, workers, directory.scratch())) {
                new StoredChunks(types, type, directory.chunks(type), directory::keysOf, workers, own)
                        .forEach(hashes, each);
            }
            return;
        }
        firstLoad.recall(type);
        stored(type).forEach(hashes, each);
    }

    /** All rows of a retyped type come again, so its chunks need not be read. */
    @Override
    public Map<TypeName, Long> apply(GraphChanges changes) {
        Stream.of(changes.rekeyed(), changes.retyped(), changes.emptied()).forEach(discarded::addAll);

        changes.keys().forEach(this::recordKey);
        changes.deleted().forEach(batch -> write(batch, LineRole.DELETE));
        changes.changed().forEach(batch -> write(batch, LineRole.REPLACE));
        changes.added().forEach(this::write);
        return Map.of();
    }

    @Override
    public @Nullable EffectCounts effects(TypeName type) {
        return effects.get(type);
    }

    @Override
    public void commit() {
        List<GraphDirectory.Change> changes = new ArrayList<>();
        for (TypeName type : written) {
            try (ChunkAppender appender = new ChunkAppender(() -> directory.stage(gzip), gzip, types)) {
                change(type, appender).ifPresent(changes::add);
            }
        }
        for (TypeName type : discarded) {
            if (!written.contains(type)) {
                changes.add(new GraphDirectory.Change(type, List.of(), directory.chunks(type), 0));
            }
        }
        directory.commit(changes);
    }

    /** Stages the lines that are new or changed, and those that share a chunk with a line that goes. */
    private Optional<GraphDirectory.Change> change(TypeName type, ChunkAppender appender) {
        StoredChunks chunks = stored(type);
        boolean whole = isRewritten(type);
        chunks.loadTouched();
        GraphDirectory.Change first = firstLoad.finish(type, appender);
        long rewritten = appender.lines(type);
        EffectCounts counts = new EffectCounts();
        counts.add(Effect.ADDED, first.lines());
        effects.put(type, counts);
        merger.merge(type, table -> stage(type, table, whole, appender, counts), Runnable::run);

        long added = counts.of(Effect.ADDED);
        long deleted = counts.of(Effect.DELETED);
        if (added + deleted + counts.of(Effect.CHANGED) == 0 && !isOutdated(type)) {
            return Optional.empty();
        }
        if (whole) {
            return Optional.of(new GraphDirectory.Change(
                    type,
                    Stream.concat(first.chunks().stream(), appender.change(type).chunks().stream())
                            .toList(),
                    directory.chunks(type),
                    first.lines() + appender.lines(type) - rewritten));
        }
        List<Path> replaced = chunks.rewrite(appender);
        return Optional.of(appender.change(type).replacing(replaced, directory.count(type) + added - deleted));
    }

    /** Compresses one partition's lines, and gives what appends and counts them in their turn. */
    private Runnable stage(
            TypeName type, MergeTable table, boolean whole, ChunkAppender appender, EffectCounts counts) {
        EffectCounts own = new EffectCounts();
        BitSet changed = new BitSet(table.size());
        LongStream.Builder dropped = LongStream.builder();
        for (int entry = 0; entry < table.size(); entry++) {
            Effect effect = table.effect(entry);
            own.add(effect, 1);
            changed.set(entry, whole || effect == Effect.ADDED || effect == Effect.CHANGED);
            if (!whole && (effect == Effect.CHANGED || effect == Effect.DELETED)) {
                dropped.add(table.position(entry));
            }
        }
        Runnable append = appender.prepare(changed.isEmpty() ? List.of() : merger.results(type, table, changed::get));
        ValueConflicts found = table.conflicts();
        return () -> {
            append.run();
            dropped.build().forEach(stored(type)::drop);
            counts.addAll(own);
            conflicts.addAll(found);
        };
    }

    @Override
    public void addConflicts(ValueConflicts all) {
        all.addAll(conflicts);
    }

    @Override
    public void close() {
        try (directory;
                merger) {
            firstLoad.close();
        }
    }
}
