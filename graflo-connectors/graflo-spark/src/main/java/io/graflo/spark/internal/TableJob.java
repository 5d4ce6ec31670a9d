package io.graflo.spark.internal;

import io.graflo.build.DatasetJob;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.spi.file.Folders;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.io.Serializable;
import java.util.List;

/** The writing of one table, as tasks receive it. */
record TableJob(
        Dataset dataset,
        String table,
        Target target,
        boolean holdsNul,
        TableState previous,
        TableState.Lineage lineage,
        TableDestination.Mode mode,
        TableWriter.Setup setup,
        List<String> key,
        TaskOptions options)
        implements Serializable {

    static TableJob of(DatasetJob job, TableWriter writer) {
        TableDestination destination = writer.destination();
        return new TableJob(
                job.dataset(),
                destination.output().name(),
                new Target(job.target()),
                destination.holdsNul(),
                destination.previous(),
                destination.lineage(),
                destination.mode(),
                writer.setup(),
                destination.write().key(),
                TaskOptions.of(job.run().options()));
    }

    /** The directory or address of the store. */
    record Target(String text) implements Serializable {
        /** Opens the store to be read, until the task ends. */
        TableStore open(RunOptions options) {
            TableStore store =
                    TableStoreProvider.of(text).open(text, options.directory(), options.environment(), false);
            SparkCluster.atEndOfTask(store::close);
            return store;
        }

        /** Leaves out the text, which may hold a password. */
        @Override
        public String toString() {
            return "the target";
        }
    }

    /** A writer that starts where the driver's did. */
    TableWriter writer(RunContext run) {
        Output output = dataset.outputs().stream()
                .filter(each -> each.name().equals(table))
                .findFirst()
                .orElseThrow();
        TableDestination destination = new TableDestination(output, previous, lineage, mode, holdsNul);
        return new TableWriter(
                destination.with(output.columns(), output.write().withKey(key)), run, setup, Folders.temporary());
    }
}
