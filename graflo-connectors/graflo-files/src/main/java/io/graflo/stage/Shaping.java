package io.graflo.stage;

import io.graflo.read.Feed;
import io.graflo.read.RecordSource;
import io.graflo.read.Typing;
import io.graflo.run.Run;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Trace;
import io.graflo.runtime.input.Input;
import io.graflo.write.TableWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One run of a dataset's stages into its table. */
public final class Shaping {
    private static final int METHOD_ROWS = 2000;

    private static final Flow NOWHERE = new Flow() {
        @Override
        public void push(List<Item> items) {
            throw new IllegalStateException("the last stretch spools its rows");
        }

        @Override
        public void end() {}
    };

    private final Dataset dataset;
    private final Run run;
    private final TableWriter writer;
    private final List<Stage> stages;
    private final Trace trace = new Trace();
    private final Batches batches;
    private final AtomicInteger firstMarking = new AtomicInteger(Integer.MAX_VALUE);

    /** A run into that writer. A derived dataset has no stages. */
    public Shaping(Dataset dataset, Run run, TableWriter writer) {
        this.dataset = dataset;
        this.run = run;
        this.writer = writer;
        stages = dataset instanceof Pipeline pipeline ? pipeline.stages() : List.of();
        batches = new Batches(stages);
    }

    /**
     * Reads a file, a table or a tap to its end.
     *
     * @param opened sees the source before its first record
     */
    public void read(Feed feed, Input input, Format format, Consumer<RecordSource> opened) {
        Flow next = flowAfter(0);
        run.readWith(name(), feed, input, format, source -> {
            opened.accept(source);
            return () -> new Head(this, source.name(), source.typing(), next);
        });
        next.end();
    }

    /** Takes the rows that a method gives, and closes the stream. */
    public void take(Stream<Map<String, ?>> rows) {
        Flow flow = new StretchFlow(this, 0);
        Place.Start start = new Place.Start(output().name(), Typing.TYPED);
        List<Item> some = new ArrayList<>();
        long[] count = {0};
        try (rows) {
            rows.forEachOrdered(row -> {
                some.add(new Item(Item.Kind.ROW, row, new Place(start, count[0]++, 0)));
                if (some.size() == METHOD_ROWS) {
                    flow.push(List.copyOf(some));
                    some.clear();
                }
            });
        }
        flow.push(some);
        flow.end();
    }

    /** What the steps have seen. */
    public Trace trace() {
        return trace;
    }

    /** What the batch functions took and gave. */
    public Batches batches() {
        return batches;
    }

    /** Takes what leaves the stretch that starts at that stage. */
    Flow flowAfter(int from) {
        int barrier = nextBarrier(from);
        if (barrier == stages.size()) {
            return NOWHERE;
        }
        return stages.get(barrier) instanceof Stage.Batch batch
                ? new BatchFlow(this, barrier, batch)
                : new SliceFlow((Stage.Slice) stages.get(barrier), new StretchFlow(this, barrier + 1));
    }

    /** The first stage from that one on that looks at several rows, or else the number of stages. */
    int nextBarrier(int from) {
        int stage = from;
        while (stage < stages.size() && stages.get(stage) instanceof Stage.Rows) {
            stage++;
        }
        return stage;
    }

    /** Whether that stage is the first to find parent keys. A later pluck finds them again, for each part of a record. */
    boolean marksAt(int stage) {
        return stage == firstMarking.get() || stage == firstMarking.accumulateAndGet(stage, Math::min);
    }

    /** Whether the rows that enter that stage have been plucked from records with a parent key. */
    boolean isMarkedBefore(int stage) {
        return firstMarking.get() < stage;
    }

    Map<String, ?> redact(int stage, Map<String, ?> row) {
        return dataset instanceof Pipeline pipeline ? pipeline.redact(stage, row) : row;
    }

    boolean excludes() {
        return dataset instanceof Pipeline pipeline && !pipeline.excludes().isEmpty();
    }

    String name() {
        return dataset.name();
    }

    Output output() {
        return writer.destination().output();
    }

    List<Stage> stages() {
        return stages;
    }

    Run run() {
        return run;
    }

    /** Where its rows go. */
    public TableWriter writer() {
        return writer;
    }
}
