package io.graflo.ingest;

import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.RunStoppedException;
import java.util.ServiceLoader;

/** Carries out a load. Engines other than the local one are found through {@link ServiceLoader}. */
public interface IngestEngine {
    /** The name of the engine that runs in this JVM. */
    String LOCAL = "local";

    /** What {@code --engine} calls it. */
    String name();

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
        if (name.equals(LOCAL)) {
            return new LocalIngestEngine();
        }
        for (IngestEngine engine : ServiceLoader.load(IngestEngine.class)) {
            if (engine.name().equals(name)) {
                return engine;
            }
        }
        throw RunStoppedException.missingModule("the engine '" + name + "'", "graflo-" + name);
    }
}
