package io.graflo.spark.table;

import io.graflo.build.Job;
import io.graflo.parquet.store.ParquetStore;
import io.graflo.run.Run;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.Wire;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Commit;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import io.graflo.write.SpooledRows;
import io.graflo.write.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** Tasks write Parquet files under names of their attempt, and the driver commits those that Spark accepted. */
final class ToFiles {
    /** A task's commit, with files in the place of its rows. */
    private record Staged(
            TableState state,
            boolean replaces,
            boolean clearsQuarantine,
            @Nullable String file,
            @Nullable String quarantine,
            long rows,
            long written,
            Map<String, Long> dropped)
            implements Serializable {}

    private ToFiles() {}

    static Job.Staged stage(Finish finish, JavaRDD<SpooledRows> parts, TableWriter whole, ParquetStore store, Run run) {
        String scratch = store.scratch().toAbsolutePath().toString();
        boolean apart = whole.rowsAreIndependent();
        List<Staged> staged = (apart ? parts : Finish.together(parts))
                        .mapPartitions(some -> apart && !some.hasNext()
                                ? Collections.<byte[]>emptyIterator()
                                : List.of(Wire.write(write(finish, some, Path.of(scratch))))
                                        .iterator())
                        .collect()
                        .stream()
                        .map(bytes -> Wire.read(bytes, Staged.class))
                        .toList();
        staged.forEach(task -> task.dropped().forEach(run.tally()::dropped));
        long written = staged.stream().mapToLong(Staged::written).sum();
        Staged first = staged.get(0);
        TableState own = first.state();
        TableState state = !apart
                ? own
                : whole.destination()
                        .next(own.columns(), own.bookmark(), written, true)
                        .holding(own.columns(), own.rows(), own.quarantined());
        Commit commit = new Commit(
                state,
                first.replaces(),
                TableData.NONE,
                Commit.Removal.NONE,
                joined(paths(staged, Staged::quarantine)),
                first.clearsQuarantine());
        long rows = staged.stream().mapToLong(Staged::rows).sum();
        return new Job.Staged(
                state.columns(),
                () -> new Job.Committed(store.commit(commit, paths(staged, Staged::file), rows), written));
    }

    private static Staged write(Finish finish, Iterator<SpooledRows> parts, Path scratch) throws IOException {
        Cluster.requireShared(scratch);
        String name = "attempt-" + TaskContext.get().taskAttemptId();
        return finish.run(parts, false, (prepared, store, run) -> {
            Commit commit = prepared.commit();
            Path file = scratch.resolve(name + ".rows");
            Path quarantine = commit.quarantine();
            return new Staged(
                    commit.state(),
                    commit.replaces(),
                    commit.clearsQuarantine(),
                    ParquetStore.write(commit, file, run.workers()) ? file.toString() : null,
                    quarantine == null
                            ? null
                            : Files.move(quarantine, scratch.resolve(name + ".quarantine"))
                                    .toString(),
                    commit.rows().size(),
                    prepared.written(),
                    run.tally().drops());
        });
    }

    private static List<Path> paths(List<Staged> staged, Function<Staged, @Nullable String> file) {
        return staged.stream().map(file).filter(Objects::nonNull).map(Path::of).toList();
    }

    /** Appends the other files to the first. */
    private static @Nullable Path joined(List<Path> files) {
        if (files.isEmpty()) {
            return null;
        }
        try (OutputStream out = Files.newOutputStream(files.get(0), StandardOpenOption.APPEND)) {
            for (Path file : files.subList(1, files.size())) {
                Files.copy(file, out);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write the quarantine", e);
        }
        return files.get(0);
    }
}
