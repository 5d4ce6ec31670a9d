package io.graflo.spark.table;

import io.graflo.read.Feed;
import io.graflo.run.Run;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.spark.job.Output;
import io.graflo.spark.job.Reading;
import io.graflo.spool.Block;
import io.graflo.stage.Batches;
import io.graflo.stage.StageRunner;
import io.graflo.write.Learned;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.TaskContext;

/** A task of the first pass. Its pieces are the rows that its table writer hands over. */
final class Shaper implements Reading.Worker<Shaper.Report> {
    /** What the driver learns of it. */
    record Report(Learned learned, Traced trace, Batches.Part batches, Map<String, Long> dropped, long bytes)
            implements Serializable {
        void addTo(StageRunner whole, Map<String, String> sources, Run run) {
            trace.addTo(whole.trace(), sources);
            whole.writer().learn(learned);
            whole.batches().add(batches);
            dropped.forEach(run.tally()::dropped);
        }
    }

    /** A block of rows, with its place among all the bytes that the tasks give. */
    record Rows(int task, long bytesBefore, Block.Packed block) implements Serializable {}

    private final Dataset dataset;
    private final Source source;
    private final Run run;
    private final Output out;
    private final StageRunner runner;

    private Shaper(TableJob job, Source source, Run run, Output out) {
        dataset = job.dataset();
        this.source = source;
        this.run = run;
        this.out = out;
        runner = new StageRunner(job.dataset(), run, job.writer(run));
    }

    static Reading.Work<Report> of(TableJob job, Source source) {
        return (run, out) -> new Shaper(job, source, run, out);
    }

    @Override
    public void read(Feed feed) {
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
                Traced.of(dataset, runner.trace()),
                runner.batches().toPart(),
                run.tally().drops(),
                bytes[0]);
    }

    @Override
    public void close() {
        runner.writer().close();
    }
}
