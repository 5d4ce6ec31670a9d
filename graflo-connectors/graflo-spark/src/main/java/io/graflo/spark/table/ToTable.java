package io.graflo.spark.table;

import io.graflo.build.Job;
import io.graflo.run.Run;
import io.graflo.spark.job.Wire;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import io.graflo.write.SpooledRows;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;

/** A database takes a table's rows and state in one transaction, which one task makes while the driver has the lock. */
final class ToTable {
    private record Done(TableState state, long written, Map<String, Long> dropped) implements Serializable {}

    private ToTable() {}

    static Job.Committed commit(Finish finish, JavaRDD<SpooledRows> parts, Run run) {
        JavaRDD<byte[]> task = Finish.together(parts)
                .mapPartitions(all -> List.of(Wire.write(commit(finish, all))).iterator());
        Done done = Wire.read(task.collect().get(0), Done.class);
        done.dropped().forEach(run.tally()::dropped);
        return new Job.Committed(done.state(), done.written());
    }

    private static Done commit(Finish finish, Iterator<SpooledRows> parts) throws IOException {
        return finish.run(parts, true, (prepared, store, run) -> {
            TableState state = committedSince(finish.job().previous(), store)
                    .orElseGet(() -> store.commit(prepared.commit(), run.workers()));
            return new Done(state, prepared.written(), run.tally().drops());
        });
    }

    /** What an earlier attempt committed. No one else can have, since the driver keeps other runs out. */
    private static Optional<TableState> committedSince(TableState before, TableStore store) {
        return store.tables().stream()
                .filter(now -> now.label().id().equals(before.label().id()))
                .filter(now -> !now.lineage().equals(before.lineage())
                        || !now.history().equals(before.history())
                        || now.quarantined() != before.quarantined())
                .findFirst();
    }
}
