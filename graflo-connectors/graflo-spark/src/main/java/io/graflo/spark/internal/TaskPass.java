package io.graflo.spark.internal;

import io.graflo.spi.Cursors;
import io.graflo.spi.RunStoppedException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * Tasks that have run, each giving a small report for the driver and pieces that stay with the executors. Counts come
 * from the reports, of which the driver gets one per task however often Spark tried it.
 */
public final class TaskPass<R extends Serializable> {
    /** About how much of the pieces the driver holds in memory at a time. */
    private static final int DRIVER_BYTES = 8 << 20;

    /** The work on one partition. */
    public interface Task<T, R> extends Serializable {
        /** Adds pieces to the output, and gives the report. */
        R run(Iterator<T> input, TaskOutput out);
    }

    /** The first item of a partition. The sizes are those of its pieces, by class. */
    private record Head(
            Serializable report,
            Map<Class<?>, Long> sizes,
            long checksum,
            @Nullable String stop) implements Serializable {}

    private final JavaRDD<byte[]> data;
    private final List<Head> heads;
    private final Class<R> type;

    /** Runs a task for each partition of the input. */
    public <T> TaskPass(SparkCluster cluster, JavaRDD<T> input, Class<R> type, Task<T, R> task) {
        this.type = type;
        data = cluster.keep(input.mapPartitions(items -> produce(task, items)));
        heads = data.mapPartitions(items -> List.of(items.next()).iterator()).collect().stream()
                .map(bytes -> JavaSerialization.read(bytes, Head.class))
                .toList();
    }

    private static <T, R extends Serializable> Iterator<byte[]> produce(Task<T, R> task, Iterator<T> input) {
        TaskOutput out = new TaskOutput();
        SparkCluster.atEndOfTask(out.spool::close);
        R report = task.run(input, out);
        byte[] head = JavaSerialization.write(new Head(report, out.sizes, out.checksum.getValue(), out.stop));
        return IntStream.rangeClosed(0, out.pieces.size())
                .mapToObj(i -> i == 0 ? head : out.spool.read(out.pieces.get(i - 1)))
                .iterator();
    }

    /** The reports, in order, up to that of the first task that has a reason to stop the run. */
    public List<R> reports() {
        List<R> reports = new ArrayList<>();
        for (Head head : heads) {
            reports.add(type.cast(head.report()));
            if (head.stop() != null) {
                break;
            }
        }
        return reports;
    }

    /** Stops the run if a task has a reason to. */
    public void check() {
        for (Head head : heads) {
            if (head.stop() != null) {
                throw new RunStoppedException(head.stop());
            }
        }
    }

    /**
     * The pieces of one class, with a partition for each task. Where an executor was lost, Spark runs its tasks again;
     * if they then give other pieces than were counted and perhaps used, the run stops.
     */
    public <P> JavaRDD<P> pieces(Class<P> wanted) {
        long[] checksums = heads.stream().mapToLong(Head::checksum).toArray();
        return data.mapPartitionsWithIndex((task, items) -> afterHead(items, checksums[task]), false)
                .map(bytes -> JavaSerialization.read(bytes, Object.class))
                .filter(piece -> wanted.isInstance(piece))
                .map(piece -> wanted.cast(piece));
    }

    /** Brings the pieces of one class to the driver in order, from the tasks that have {@link #reports}. */
    <P extends Serializable> Iterator<P> toDriver(Class<P> wanted) {
        int tasks = reports().size();
        long[] starts = new long[tasks + 1];
        for (int task = 0; task < tasks; task++) {
            starts[task + 1] = starts[task] + heads.get(task).sizes().getOrDefault(wanted, 0L);
        }
        if (starts[tasks] == 0) {
            return Collections.emptyIterator();
        }
        JavaRDD<OrderedShuffle.Parcel> parcels =
                pieces(wanted).mapPartitionsWithIndex((task, own) -> paged(task, own, starts), false);
        Iterator<byte[]> all = OrderedShuffle.send(parcels, (int) (starts[tasks] / DRIVER_BYTES + 1))
                .flatMap(OrderedShuffle.Group::parcels)
                .toLocalIterator();
        return Cursors.iterator(() -> all.hasNext() ? JavaSerialization.read(all.next(), wanted) : null);
    }

    private static Iterator<OrderedShuffle.Parcel> paged(
            int task, Iterator<? extends Serializable> own, long[] starts) {
        long[] sent = {0};
        return Cursors.iterator(() -> {
            if (task + 1 >= starts.length || !own.hasNext()) {
                return null;
            }
            // A piece can be longer than it was counted, if its task ran again.
            long page = Math.min(starts[task] + sent[0], starts[task + 1]) / DRIVER_BYTES;
            byte[] bytes = JavaSerialization.write(own.next());
            sent[0] += bytes.length;
            return new OrderedShuffle.Parcel(OrderedShuffle.address((int) page, 0), bytes);
        });
    }

    private static Iterator<byte[]> afterHead(Iterator<byte[]> items, long checksum) {
        if (JavaSerialization.read(items.next(), Head.class).checksum() != checksum) {
            throw new RunStoppedException("Spark lost a task's result, and the task gave another when it ran again:"
                    + " its input has changed, or it makes random ids; start the run again");
        }
        return items;
    }
}
