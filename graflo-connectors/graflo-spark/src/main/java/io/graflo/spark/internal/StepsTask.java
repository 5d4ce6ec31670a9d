package io.graflo.spark.internal;

import io.graflo.build.stage.BatchCounter;
import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.LearnedColumns;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.util.Map;

/** A task of the first pass. Its pieces are the rows that its table writer hands over. */
record StepsTask(Dataset dataset, TableInput source, RunContext run, TaskOutput out, StageRunner runner)
        implements ReadingPass.Worker<StepsTask.Report> {
    /** What the driver learns of it. */
    record Report(LearnedColumns learned, TaskTrace trace, BatchCounter.Part batches, Map<String, Long> dropped)
            implements Serializable {
        void addTo(StageRunner whole, Map<String, String> sources, RunContext run) {
            trace.addTo(whole.trace(), sources);
            whole.writer().learn(learned);
            whole.batches().add(batches);
            dropped.forEach(run.tally()::dropped);
        }
    }

    static ReadingPass.Work<Report> of(TableJob job, TableInput source) {
        return (run, out) ->
                new StepsTask(job.dataset(), source, run, out, new StageRunner(job.dataset(), run, job.writer(run)));
    }

    @Override
    public void read(SourceSplit feed) {
        source.read(feed, runner);
    }

    @Override
    public Report finish() {
        runner.writer().handOver(out::add);
        return new Report(
                runner.writer().learned(),
                TaskTrace.of(dataset, runner.trace()),
                runner.batches().toPart(),
                run.tally().drops());
    }

    @Override
    public void close() {
        runner.writer().close();
    }
}
