package io.graflo.spark.table;

import io.graflo.read.Feed;
import io.graflo.run.Run;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.spark.job.Output;
import io.graflo.spark.job.Reading;
import io.graflo.stage.Batches;
import io.graflo.stage.Shaping;
import io.graflo.write.Learned;
import java.io.Serializable;
import java.util.Map;

/** A task of the first pass. Its pieces are the rows that its table writer hands over. */
final class Shaper implements Reading.Worker<Shaper.Report> {
    /** What the driver learns of it. */
    record Report(Learned learned, Traced trace, Batches.Part batches, Map<String, Long> dropped)
            implements Serializable {
        void addTo(Shaping whole, Map<String, String> sources, Run run) {
            trace.addTo(whole.trace(), sources);
            whole.writer().learn(learned);
            whole.batches().add(batches);
            dropped.forEach(run.tally()::dropped);
        }
    }

    private final Dataset dataset;
    private final Source source;
    private final Run run;
    private final Output out;
    private final Shaping shaping;

    private Shaper(TableJob job, Source source, Run run, Output out) {
        dataset = job.dataset();
        this.source = source;
        this.run = run;
        this.out = out;
        shaping = new Shaping(job.dataset(), run, job.writer(run, new TaskStore(job.store(), run.options(), false)));
    }

    static Reading.Work<Report> of(TableJob job, Source source) {
        return (run, out) -> new Shaper(job, source, run, out);
    }

    @Override
    public void read(Feed feed) {
        source.read(feed, shaping);
    }

    @Override
    public Report finish() {
        shaping.writer().handOver(out::add);
        return new Report(
                shaping.writer().learned(),
                Traced.of(dataset, shaping.trace()),
                shaping.batches().toPart(),
                run.tally().drops());
    }

    @Override
    public void close() {
        shaping.writer().close();
    }
}
