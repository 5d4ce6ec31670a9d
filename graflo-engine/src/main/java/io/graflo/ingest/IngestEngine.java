package io.graflo.ingest;

import io.graflo.run.Engine;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.RunStoppedException;

/** Carries out a load. */
public interface IngestEngine extends Engine {
    /**
     * Loads.
     *
     * @throws RunStoppedException if the run cannot finish
     */
    Summary run(IngestPlan plan, RunOptions options);

    /**
     * The engine of that name.
     *
     * @throws RunStoppedException if its module is not there
     */
    static IngestEngine named(String name) {
        return Engine.find(IngestEngine.class, new LocalIngestEngine(), name, "the engine '" + name + "'");
    }
}
