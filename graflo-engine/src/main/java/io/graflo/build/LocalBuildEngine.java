package io.graflo.build;

import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Pipeline;

/** Runs datasets in this JVM, on all its cores. */
final class LocalBuildEngine implements BuildEngine {
    @Override
    public String name() {
        return LOCAL;
    }

    @Override
    public void run(DatasetJob job) throws Exception {
        if (job.dataset() instanceof Derived derived) {
            derived.run(new JobTables(job));
        } else {
            new PipelineRun(job, (Pipeline) job.dataset()).run();
        }
    }
}
