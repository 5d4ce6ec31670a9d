package io.graflo.build.stage;

import io.graflo.runtime.dataset.Stage;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts what a pipeline's batch functions took and gave. */
public final class BatchCounter {
    private static final int WARNINGS_SHOWN = 5;

    private final int first;
    private final int last;
    private final List<String> warnings = new ArrayList<>();
    private long raw;
    private long transformed;
    private long passedThrough;
    private long failures;

    BatchCounter(List<Stage> stages) {
        int[] places = IntStream.range(0, stages.size())
                .filter(i -> stages.get(i) instanceof Stage.Batch)
                .toArray();
        first = places.length == 0 ? -1 : places[0];
        last = places.length == 0 ? -1 : places[places.length - 1];
    }

    /**
     * The counts of a run.
     *
     * @param raw how many rows reached the first batch function
     * @param transformed how many went on from the last, those that were passed through included
     * @param passedThrough how many went on untransformed
     */
    public record Counts(long raw, long transformed, long passedThrough) implements Serializable {}

    void passed(int stage, int given, int made) {
        raw += stage == first ? given : 0;
        transformed += stage == last ? made : 0;
    }

    void failed(int stage, Stage.OnError onError, int given, String what) {
        int through = onError == Stage.OnError.PASSTHROUGH ? given : 0;
        passed(stage, given, through);
        passedThrough += through;
        warn(what);
    }

    void warn(String what) {
        if (++failures <= WARNINGS_SHOWN) {
            warnings.add(what);
        }
    }

    /** What a part of a run counted, on its way to the counts of the whole. */
    public record Part(Counts counts, long failures, List<String> warnings) implements Serializable {}

    /** What it has counted so far. */
    public Part toPart() {
        return new Part(new Counts(raw, transformed, passedThrough), failures, List.copyOf(warnings));
    }

    /** Adds the counts of the next part. */
    public void add(Part part) {
        raw += part.counts().raw();
        transformed += part.counts().transformed();
        passedThrough += part.counts().passedThrough();
        failures += part.failures();
        part.warnings().stream().limit(WARNINGS_SHOWN - warnings.size()).forEach(warnings::add);
    }

    /** The counts, or null if the pipeline has no batch function. */
    public @Nullable Counts counts() {
        return first < 0 ? null : new Counts(raw, transformed, passedThrough);
    }

    /** Why batches failed. */
    public List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        if (failures > WARNINGS_SHOWN) {
            all.add((failures - WARNINGS_SHOWN) + " more batches or rows failed");
        }
        return all;
    }
}
