package io.graflo.spark.table;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.stage.BatchCounter;
import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.LearnedColumns;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.spark.job.ReadingPass;
import io.graflo.spark.job.TaskOutput;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.TaskContext;

/** A task of the first pass. Its pieces are the rows that its table writer hands over. */
final class StepsTask implements ReadingPass.Worker<StepsTask.Report> {
    /** What the driver learns of it. */
    record Report(
            LearnedColumns learned, TaskTrace trace, BatchCounter.Part batches, Map<String, Long> dropped, long bytes)
            implements Serializable {
        void addTo(StageRunner whole, Map<String, String> sources, RunContext run) {
            trace.addTo(whole.trace(), sources);
            whole.writer().learn(learned);
            whole.batches().add(batches);
            dropped.forEach(run.tally()::dropped);
        }
    }

    /** A block of rows, with its place among all the bytes that the tasks give. */
    record Rows(int task, long bytesBefore, SpoolBlock.Packed block) implements Serializable {}

    private final Dataset dataset;
    private final TableInput source;
    private final RunContext run;
    private final TaskOutput out;
    private final StageRunner runner;

    private StepsTask(TableJob job, TableInput source, RunContext run, TaskOutput out) {
        dataset = job.dataset();
        this.source = source;
        this.run = run;
        this.out = out;
        runner = new StageRunner(job.dataset(), run, job.writer(run));
    }

    static ReadingPass.Work<Report> of(TableJob job, TableInput source) {
        return (run, out) -> new StepsTask(job, source, run, out);
    }

    @Override
    public void read(SourceSplit feed) {
        source.read(feed, runner);
    }

    @Override
    public Report finish() {
        long[] bytes = {0};
        runner.writer().handOver(block -> {
            out.add(new Rows(TaskContext.getPartitionId(), bytes[0], block));
            bytes[0] += block.bytes();
        });
        return new Report(
                runner.writer().learned(),
                TaskTrace.of(dataset, runner.trace()),
                runner.batches().toPart(),
                run.tally().drops(),
                bytes[0]);
    }

    @Override
    public void close() {
        runner.writer().close();
    }
}
