package io.graflo.spark.table;

import io.graflo.run.Run;
import io.graflo.spark.job.Exchange;
import io.graflo.spark.job.Wire;
import io.graflo.table.TableStore;
import io.graflo.write.Learned;
import io.graflo.write.Prepared;
import io.graflo.write.SpooledRows;
import io.graflo.write.TableWriter;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;

/**
 * The second pass, in which the local engine's writer prepares a commit of some rows, or of all.
 *
 * @param learned from all rows, so that every task gives them the same columns
 */
record Finish(TableJob job, Learned learned) implements Serializable {
    /** What a task does with its commit. */
    interface Use<R> {
        R apply(Prepared prepared, TableStore store, Run run) throws IOException;
    }

    /** All parts in one task, in order. */
    static JavaRDD<SpooledRows> together(JavaRDD<SpooledRows> parts) {
        return Exchange.send(parts.map(part -> new Exchange.Parcel(0, Wire.write(part))), 1)
                .flatMap(Exchange.Group::parcels)
                .map(bytes -> Wire.read(bytes, SpooledRows.class));
    }

    <R> R run(Iterator<SpooledRows> parts, boolean commits, Use<R> use) throws IOException {
        try (Run run = new Run(job.options().inTask());
                TableStore store = new TaskStore(job.store(), run.options(), commits);
                TableWriter writer = job.writer(run, store)) {
            writer.learn(learned);
            parts.forEachRemaining(writer::add);
            return use.apply(writer.prepare(), store, run);
        }
    }
}
