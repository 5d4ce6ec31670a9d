package io.graflo.runtime.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What the steps of one pipeline have seen in one run. The run's threads share it. */
public final class Trace {
    final Set<String> matched = ConcurrentHashMap.newKeySet();
    final Set<String> leftOut = ConcurrentHashMap.newKeySet();
    final Map<String, String> sources = new ConcurrentHashMap<>();

    /** The trace of a run that has seen nothing. */
    public Trace() {}

    /** The entries of the pipeline's {@code exclude} steps that have dropped nothing, as written. */
    public List<String> unmatched(Pipeline pipeline) {
        List<String> unmatched = new ArrayList<>(pipeline.excludes());
        unmatched.removeAll(matched);
        return unmatched;
    }

    /** The undeclared fields that rows lost on their way into a batch method over the generated record, unordered. */
    public Set<String> leftOut() {
        return Collections.unmodifiableSet(leftOut);
    }

    /**
     * For each name that {@code flatten} has made, the path that it stands for, such as {@code $.customer.name};
     * unordered. Where a run has several traces, a name with two paths among them is a {@link NameClashException}.
     */
    public Map<String, String> sources() {
        return Collections.unmodifiableMap(sources);
    }
}
