package io.graflo.build;

import io.graflo.run.Engine;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The engines of one build. Another module's is loaded only if it is needed. */
final class BuildEngines implements AutoCloseable {
    private final Map<String, BuildEngine> loaded = new LinkedHashMap<>();
    private final BuildEngine ofPipelines;

    BuildEngines(String ofPipelines, List<BuildEngine> given) {
        given.forEach(engine -> loaded.put(engine.name(), engine));

        this.ofPipelines = named(ofPipelines, "the engine '" + ofPipelines + "'");
    }

    BuildEngine ofPipelines() {
        return ofPipelines;
    }

    BuildEngine of(Dataset dataset) {
        return dataset instanceof Derived derived
                ? named(derived.usesSpark() ? "spark" : BuildEngine.LOCAL, "a method over Spark's types")
                : ofPipelines;
    }

    private BuildEngine named(String name, String what) {
        return loaded.computeIfAbsent(
                name, unused -> Engine.find(BuildEngine.class, new LocalBuildEngine(), name, what));
    }

    @Override
    public void close() {
        loaded.values().forEach(BuildEngine::close);
    }
}
