package io.graflo.spi.source;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The records of one connector in one run, and how far they reach. */
public interface SourceStream extends AutoCloseable {
    /** The parts to read, in order. */
    List<SourceSplit> splits();

    /** The key and the types that the source knows of. A dataset takes those that its manifest leaves open. */
    default StreamSchema schema() {
        return StreamSchema.NONE;
    }

    /**
     * Where the next run goes on, or null to keep the checkpoint of the request. It is asked for after the splits were
     * read, commits with their records, and means nothing to the engine.
     */
    default @Nullable String checkpoint() {
        return null;
    }

    /** The {@link RecordCursor#version version} that is now complete, so that rows of older ones go; or null. */
    default @Nullable Long completedVersion() {
        return null;
    }

    /**
     * Why the source stopped early, or null if it has not so far. The splits then hold just the records up to {@link
     * #checkpoint}. The run fails, but a dataset that adds to its table first stores them with that checkpoint.
     */
    default @Nullable String failure() {
        return null;
    }

    /**
     * Asks a stream that has no last record to go on past those that are there now; any other gives null. It is asked
     * before the splits are opened, or else the stream ends after the records that were there when it was opened.
     */
    default @Nullable StreamTail follow() {
        return null;
    }

    /** Hears that its latest {@link #checkpoint} was committed. */
    default void committed() {}

    /** Releases what the splits share. */
    @Override
    default void close() {}

    /** A stream of one split, which reaches up to that checkpoint. */
    static SourceStream of(SourceSplit split, Supplier<@Nullable String> checkpoint) {
        return new SourceStream() {
            @Override
            public List<SourceSplit> splits() {
                return List.of(split);
            }

            @Override
            public @Nullable String checkpoint() {
                return checkpoint.get();
            }
        };
    }
}
