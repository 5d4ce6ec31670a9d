package io.graflo.runtime.dataset;

import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.FlatRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the steps of one pipeline have seen in one run. The run's threads share it. */
public final class PipelineTrace {
    /** Bounds what is remembered of a source whose keys are data. */
    private static final int MAX_NAMES = 100_000;

    /** The number under which {@code ignore} keeps its names, beside those of the steps. */
    private static final int IGNORE = 0;

    private final Set<String> matched = ConcurrentHashMap.newKeySet();
    private final Set<String> leftOut = ConcurrentHashMap.newKeySet();
    private final Map<Integer, FlatName> roots = new ConcurrentHashMap<>();
    private final AtomicInteger names = new AtomicInteger();

    /** The trace of a run that has seen nothing. */
    public PipelineTrace() {}

    /** The entries of the pipeline's {@code exclude} steps that have dropped nothing, as written. */
    public List<String> unmatched(Pipeline pipeline) {
        List<String> unmatched = new ArrayList<>(pipeline.excludes());
        unmatched.removeAll(matched);
        return unmatched;
    }

    /** The undeclared fields that rows lost on their way into a batch method over the generated record, unordered. */
    public Set<String> leftOut() {
        return leftOut;
    }

    /**
     * For each name that the first {@code flatten} has made, the path that it stands for, such as {@code
     * $.customer.name}; unordered. Where a run has several traces, a name with two paths among them is a {@link
     * NameClashException}.
     */
    public Map<String, String> sources() {
        Map.Entry<Integer, FlatName> first = new TreeMap<>(roots).higherEntry(IGNORE);
        return first == null ? Map.of() : first.getValue().sources;
    }

    /** Drops a field for that entry of {@code exclude}, and so returns {@link Fields#MISSING}. */
    public Object drop(String entry, @Nullable Object field) {
        if (field != Fields.MISSING && !matched.contains(entry)) {
            matched.add(entry);
        }
        return Fields.MISSING;
    }

    /** Notes a field for {@link #leftOut}. */
    public void leaveOut(String name) {
        if (!leftOut.contains(name) && leftOut.size() < MAX_NAMES) {
            leftOut.add(name);
        }
    }

    /** The row after the {@code flatten} step of that number. */
    public Map<String, ?> flatten(Map<String, ?> row, int step, String separator) {
        return root(step).copy(row, separator, null, this, new FlatRow());
    }

    /** The row without the fields whose names match the pipeline's one pattern for {@code ignore}. */
    public Map<String, ?> ignore(Map<String, ?> row, Pattern pattern) {
        return root(IGNORE).copy(row, null, pattern, this, new FlatRow());
    }

    void countName(String path) {
        if (names.incrementAndGet() > MAX_NAMES) {
            throw new NameClashException("the rows have more than 100,000 names, such as " + path
                    + "; pluck or exclude a map whose keys are data");
        }
    }

    private FlatName root(int step) {
        FlatName root;
        while ((root = roots.get(step)) == null) {
            roots.putIfAbsent(step, new FlatName("", "$", false, new ConcurrentHashMap<>()));
        }
        return root;
    }
}
