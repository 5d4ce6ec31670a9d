package io.graflo.run;

import io.graflo.runtime.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Counts what a run reads, drops and fails at, for its summary. One thread uses it. */
public final class RunCounts {
    private final Map<String, Long> records = new LinkedHashMap<>();
    private final Map<String, Long> dropped = new TreeMap<>();
    private final Map<List<Object>, Summary.Failures> failures = new LinkedHashMap<>();

    /** Each with the sources that it is about. */
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();

    private final Set<String> exemplified = new HashSet<>();

    private long recordCount;
    private long failureCount;

    RunCounts() {}

    /** Counts records that a resource read. */
    public void read(String resource, long count) {
        records.put(resource, records.getOrDefault(resource, 0L) + count);
        recordCount += count;
    }

    /** Counts things that were left out, under a text that says what and why. */
    public void dropped(String what, long count) {
        dropped.put(what, dropped.getOrDefault(what, 0L) + count);
    }

    /** What was left out so far. */
    public Map<String, Long> drops() {
        return new TreeMap<>(dropped);
    }

    /** Counts a failure. */
    public void failed(FailedRecord failed) {
        Failure failure = failed.failure();
        List<Object> step = List.of(failure.resource(), failure.kind(), failure.label());
        Summary.Failures before = failures.get(step);
        failures.put(
                step,
                new Summary.Failures(
                        failure.resource(),
                        failure.kind(),
                        failure.label(),
                        before == null ? 1 : before.count() + 1,
                        before == null ? failed.place() + ": " + failed.message() : before.first()));
        failureCount++;
    }

    /**
     * Adds something that the user should know, once. Of notes that agree up to {@code , as for} and an example, the first
     * stands for all, since each commit of a stream can find another example.
     */
    public void note(String note) {
        int example = note.indexOf(", as for ");
        if (example < 0 || exemplified.add(note.substring(0, example))) {
            notes.putIfAbsent(note, new LinkedHashSet<>());
        }
    }

    /** Adds something that the user should know of a file or table, such as {@code has no column 'note'}. */
    public void note(String source, String note) {
        notes.computeIfAbsent(note, unused -> new LinkedHashSet<>()).add(source);
    }

    /** The notes so far, each once, however many sources it is true of. */
    public List<String> notes() {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Set<String>> note : notes.entrySet()) {
            List<String> sources = List.copyOf(note.getValue());
            String line = sources.isEmpty() ? note.getKey() : sources.get(0) + " " + note.getKey();
            int named = Math.min(sources.size(), 4);
            if (named > 1) {
                line += "; the same goes for " + String.join(", ", sources.subList(1, named))
                        + (sources.size() > named ? " and " + (sources.size() - named) + " more" : "");
            }
            lines.add(line);
        }
        return List.copyOf(lines);
    }

    /** How many records all resources have read. */
    public long recordCount() {
        return recordCount;
    }

    /** How many failures there were. */
    public long failureCount() {
        return failureCount;
    }

    /** The summary of a run that ends here. */
    public Summary summary(List<Summary.Stored> stored, Path errorFile) {
        return new Summary(
                Collections.unmodifiableMap(records),
                List.copyOf(stored),
                Collections.unmodifiableMap(dropped),
                List.copyOf(failures.values()),
                notes(),
                errorFile);
    }
}
