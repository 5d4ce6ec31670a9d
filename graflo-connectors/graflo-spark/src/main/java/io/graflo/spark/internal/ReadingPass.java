package io.graflo.spark.internal;

import io.graflo.read.UnseenFields;
import io.graflo.run.FailedRecord;
import io.graflo.run.PackedFailures;
import io.graflo.run.RunContext;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;

/**
 * A pass in which tasks read records. A task knows their positions only within its portion; they become positions in
 * the file here, where failed records flow through the driver to the error file, in order and a few megabytes at a time.
 */
public final class ReadingPass<R extends Serializable> {
    private static final int PAGE_BYTES = 1 << 20;

    /** Starts a task's work. */
    public interface Work<R> extends Serializable {
        /** A worker that reads through that run. */
        Worker<R> start(RunContext run, TaskOutput out);
    }

    /** What one task does with its input. */
    public interface Worker<R> extends AutoCloseable {
        /** Reads the next portion. */
        void read(SourceSplit feed);

        /** Ends the task, and gives its report. */
        R finish();

        @Override
        void close();
    }

    private record Report(List<InputPortion.Seen> portions, Serializable own) implements Serializable {}

    /** Failed records of one of a task's portions. */
    @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
    private record Page(int task, int portion, byte[] bytes) implements Serializable {}

    private final TaskPass<Report> pass;
    private final List<R> reports = new ArrayList<>();
    private final List<List<Long>> recordsBefore = new ArrayList<>();

    /**
     * Reads, and tells the run what was read and what failed.
     *
     * @throws io.graflo.spi.RunStoppedException if the input cannot be read, or failures pass the run's limits
     */
    public ReadingPass(
            SparkCluster cluster,
            RunContext run,
            InputReader reader,
            JavaRDD<InputPortion> portions,
            Class<R> type,
            Work<R> work) {
        TaskOptions options = TaskOptions.of(run.options());
        pass = new TaskPass<>(
                cluster, portions, Report.class, (input, out) -> new Task(out).run(input, reader, options, work));
        Map<Integer, InputPortion.Seen> inputs = new LinkedHashMap<>();
        for (Report report : pass.reports()) {
            List<Long> before = new ArrayList<>();
            for (InputPortion.Seen portion : report.portions()) {
                before.add(inputs.merge(portion.number(), portion, InputPortion.Seen::and)
                                .records()
                        - portion.records());
            }
            recordsBefore.add(before);
            reports.add(type.cast(report.own()));
        }
        toDriver(Page.class)
                .forEachRemaining(page -> run.record(PackedFailures.unpack(
                        page.bytes, recordsBefore.get(page.task).get(page.portion))));
        if (reader.isCounted()) {
            inputs.values().forEach(seen -> count(seen, reader, run));
        }
        pass.check();
    }

    /** The tasks' own reports, in order. */
    public List<R> reports() {
        return reports;
    }

    /** How many records of its file precede each portion, by task and then by portion. */
    public List<List<Long>> recordsBefore() {
        return recordsBefore;
    }

    /** As {@link TaskPass#pieces}. */
    public <P> JavaRDD<P> pieces(Class<P> wanted) {
        return pass.pieces(wanted);
    }

    /** As {@link TaskPass#toDriver}. */
    public <P extends Serializable> Iterator<P> toDriver(Class<P> wanted) {
        return pass.toDriver(wanted);
    }

    private static void count(InputPortion.Seen seen, InputReader reader, RunContext run) {
        if (seen.records() > 0) {
            run.tally().read(reader.name(), seen.records());
            String refusal = UnseenFields.refusal(reader.input(), seen.unseen());
            if (refusal != null) {
                throw new RunStoppedException(seen.name() + ": " + refusal);
            }
        }
        Stream.concat(seen.notes().stream(), UnseenFields.notes(reader.input(), seen.unseen()).stream())
                .forEach(note -> run.tally().note(seen.name(), note));
    }

    private static final class Task {
        private final int number = TaskContext.getPartitionId();
        private final TaskOutput out;
        private final List<InputPortion.Seen> portions = new ArrayList<>();

        Task(TaskOutput out) {
            this.out = out;
        }

        <R extends Serializable> Report run(
                Iterator<InputPortion> input, InputReader reader, TaskOptions options, Work<R> work) {
            try (RunContext run = new RunContext(options.inTask(), this::failed);
                    Worker<R> worker = work.start(run, out)) {
                input.forEachRemaining(portion -> {
                    long before = run.tally().recordCount();
                    out.attempt(() -> worker.read(portion));
                    portions.add(portion.seen(reader.input(), run.tally().recordCount() - before));
                });
                R own = worker.finish();
                return new Report(portions, own);
            }
        }

        /** The failures of one record stay in one page, since a run never stops between them. */
        private void failed(List<FailedRecord> failures) {
            PackedFailures.pack(failures, PAGE_BYTES, page -> out.keep(new Page(number, portions.size(), page)));
        }
    }
}
