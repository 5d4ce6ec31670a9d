package io.graflo.spark.table;

import io.graflo.build.DatasetJob;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.spark.job.TaskOptions;
import io.graflo.spi.table.TableState;
import java.io.Serializable;
import java.time.Clock;
import java.util.List;

/** The writing of one table, as tasks receive it. */
record TableJob(
        Dataset dataset,
        String table,
        TaskStore.Address store,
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
                address(job),
                destination.previous(),
                destination.lineage(),
                destination.mode(),
                writer.setup(),
                destination.write().key(),
                TaskOptions.of(job.run().options()));
    }

    static TaskStore.Address address(DatasetJob job) {
        return new TaskStore.Address(
                job.target(), job.store().merges(), job.store().holdsNul());
    }

    /** A writer that starts where the driver's did. */
    TableWriter writer(RunContext run) {
        Output output = dataset.outputs().stream()
                .filter(each -> each.name().equals(table))
                .findFirst()
                .orElseThrow();
        TableDestination destination = new TableDestination(
                new TaskStore(store, run.options()), output, previous, lineage, mode, Clock.systemUTC());
        return new TableWriter(destination.with(output.columns(), output.write().withKey(key)), run, setup);
    }
}
