package io.graflo.rdf.internal;

import io.graflo.spi.RunStoppedException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.atlas.data.SerializationFactory;
import org.apache.jena.atlas.data.SortedDataBag;
import org.apache.jena.atlas.data.ThresholdPolicy;
import org.apache.jena.atlas.lib.Sink;

/** Sorts statements by subject, each subject's without a predicate first. What exceeds its memory goes to disk. */
final class StatementSorter extends SortedDataBag<RdfStatement> {
    private final Path scratch;

    StatementSorter(long memoryBytes, Path scratch) {
        super(
                new ByteBudget(memoryBytes),
                new RunFormat(),
                Comparator.comparing(RdfStatement::subject)
                        .thenComparing(statement -> !statement.predicate().isEmpty()));
        this.scratch = scratch;
    }

    @Override
    protected File getNewTemporaryFile() {
        return unchecked(() -> Files.createTempFile(Files.createDirectories(scratch), "graflo-", ".statements")
                .toFile());
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    private static <T> T unchecked(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot sort statements in a temporary file", e);
        }
    }

    private static final class ByteBudget implements ThresholdPolicy<RdfStatement> {
        private final long limit;
        private long used;

        ByteBudget(long limit) {
            this.limit = limit;
        }

        @Override
        public void increment(RdfStatement statement) {
            used += statement.size();
        }

        @Override
        public boolean isThresholdExceeded() {
            return used > limit;
        }

        @Override
        public void reset() {
            used = 0;
        }
    }

    /** Each statement follows a true, and a false ends the run. */
    private static final class RunFormat implements SerializationFactory<RdfStatement> {
        @Override
        public Sink<RdfStatement> createSerializer(OutputStream stream) {
            DataOutputStream out = new DataOutputStream(stream);
            return new Sink<>() {
                @Override
                public void send(RdfStatement statement) {
                    unchecked(() -> {
                        out.writeBoolean(true);
                        statement.write(out);
                        return out;
                    });
                }

                @Override
                public void flush() {}

                @Override
                public void close() {
                    unchecked(() -> {
                        out.writeBoolean(false);
                        out.close();
                        return out;
                    });
                }
            };
        }

        @Override
        public Iterator<RdfStatement> createDeserializer(InputStream stream) {
            DataInputStream in = new DataInputStream(stream);
            return Stream.generate(
                            () -> unchecked(() -> Optional.ofNullable(in.readBoolean() ? RdfStatement.read(in) : null)))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .iterator();
        }
    }
}
