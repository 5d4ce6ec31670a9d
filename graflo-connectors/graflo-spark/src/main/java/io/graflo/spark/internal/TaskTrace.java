package io.graflo.spark.internal;

import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.PipelineTrace;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a task's steps have seen.
 *
 * @param matched the entries of {@code exclude} that dropped something
 * @param sources the path that each flattened name stands for
 */
record TaskTrace(List<String> matched, List<String> leftOut, Map<String, String> sources) implements Serializable {
    static TaskTrace of(Dataset dataset, PipelineTrace trace) {
        List<String> matched = new ArrayList<>();
        if (dataset instanceof Pipeline pipeline) {
            matched.addAll(pipeline.excludes());
            matched.removeAll(trace.unmatched(pipeline));
        }
        return new TaskTrace(matched, List.copyOf(trace.leftOut()), new TreeMap<>(trace.sources()));
    }

    /** Adds it to the run's trace, and to the sources of the tasks before. */
    void addTo(PipelineTrace whole, Map<String, String> earlier) {
        matched.forEach(entry -> whole.drop(entry, null));
        leftOut.forEach(whole::leaveOut);
        sources.forEach((name, path) -> {
            String other = earlier.putIfAbsent(name, path);
            if (other != null && !other.equals(path)) {
                throw new NameClashException(name, other, path);
            }
        });
    }
}
