package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.LearnedColumns;
import io.graflo.build.write.MarkValues;
import io.graflo.build.write.UnorderedCursorException;
import io.graflo.run.FailedRecord;
import io.graflo.run.FatalErrors;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.StageResult;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The stages between two that look at several rows, run over some consecutive records on one thread. What leaves the
 * pipeline's last ones is spooled there and then, so that those rows are never held.
 */
final class RowStages {
    private final StageRunner runner;
    private final Output output;
    private final int from;
    private final int to;
    private final StageResult[] yields;
    private final StageResult tests;
    private final List<StageItem> out = new ArrayList<>();
    private final @Nullable RecordSpooler spooler;

    /** What the current record has given so far. */
    private final List<StageItem> pending = new ArrayList<>();

    private final Set<List<String>> parents = new HashSet<>();
    private boolean rejected;
    private long lost;
    private long rowless;

    /** The stages from that index to the next slice or batch. */
    RowStages(StageRunner runner, int from, RowTraits traits) {
        this.runner = runner;
        this.from = from;
        output = runner.output();
        to = runner.nextBarrier(from);
        boolean cells = traits.typing() == ValueTyping.TEXT;
        yields = new StageResult[to - from];
        Arrays.setAll(yields, unused -> new StageResult(runner.trace(), cells));
        tests = new StageResult(runner.trace(), cells);
        spooler = to == runner.stages().size() ? new RecordSpooler(runner, traits, this::isDeletion) : null;
    }

    /** Runs the stages over the items, on any thread. Run what it returns on the run's own, in order. */
    static Runnable over(StageRunner runner, int from, List<StageItem> items, ItemFlow next) {
        if (items.isEmpty()) {
            return () -> {};
        }
        SourceChunk chunk = items.get(0).origin().chunk;
        RowStages stages = new RowStages(runner, from, chunk.traits);
        List<FailedRecord> failed = new ArrayList<>();
        List<String> requarantined = new ArrayList<>();
        for (List<StageItem> record : StageItem.byRecord(items)) {
            RecordOrigin origin = record.get(0).origin();
            List<Failure> failures = stages.takeRecord(record, origin);
            if (origin.record == null && failures.stream().anyMatch(RowStages::rejects)) {
                failures.stream()
                        .filter(RowStages::rejects)
                        .findFirst()
                        .ifPresent(failure -> requarantined.add("a row of " + origin.place() + " was set aside: "
                                + origin.failed(null, failure).message()));
            } else if (!failures.isEmpty()) {
                Object shown = origin.record != null
                        ? origin.record.get()
                        : runner.redact(from, record.get(record.size() - 1).values());
                failures.forEach(failure -> failed.add(origin.failed(shown, failure)));
            }
        }
        Runnable delivery = stages.finish(chunk, false, next);
        return () -> {
            runner.run().record(failed);
            requarantined.forEach(runner.batches()::warn);
            delivery.run();
        };
    }

    private static boolean rejects(Failure failure) {
        return failure.kind() == Failure.Kind.DOCUMENT;
    }

    private List<Failure> takeRecord(List<StageItem> record, RecordOrigin origin) {
        List<Failure> failures = new ArrayList<>(0);
        try {
            for (StageItem item : record) {
                if (item.fault() != null) {
                    report(FailedRecord.malformed(runner.name(), item.fault()), failures::add);
                } else if (item.isRow()) {
                    take(item.values(), origin, item.tags(), failures::add);
                } else {
                    mark(item);
                }
            }
            endRecord(origin, failures::add);
            FatalErrors.checkInterrupt();
        } catch (UnorderedCursorException e) {
            throw new RunStoppedException(origin.place() + ": " + e.getMessage(), e);
        } catch (Error e) {
            throw FatalErrors.stop(origin.place(), e);
        }
        return failures;
    }

    /** Whether its rows are spooled. */
    boolean isLast() {
        return spooler != null;
    }

    boolean isDeletion(Map<String, ?> row) {
        Pipeline pipeline = runner.pipeline();
        return pipeline != null && pipeline.isDeletion(row, tests);
    }

    /** Takes one row of the current record. */
    void take(Map<String, ?> row, RecordOrigin origin, RowTags tags, Consumer<Failure> failures) {
        pass(from, row, origin, tags, failures);
    }

    private void pass(int stage, Map<String, ?> row, RecordOrigin origin, RowTags tags, Consumer<Failure> failures) {
        if (stage == to) {
            pending.add(StageItem.row(row, origin, tags));
            return;
        }
        StageResult made = yields[stage - from];
        made.deletion(tags.deletes());
        try {
            made.run((Stage.Rows) runner.stages().get(stage), row);
        } catch (RecordRejectedException e) {
            report(e.failure(), failures);
            return;
        }
        RowTags after = tags;
        for (int i = 0; i < made.failures().size(); i++) {
            report(made.failures().get(i), failures);
            after = after.failing(made.failures().get(i).nulledFields());
        }
        for (int i = 0; i < made.parents().size(); i++) {
            Map<String, ?> parent = made.parents().get(i);
            Map<String, ?> values = MarkValues.of(output, output.write().parentKey(), parent);
            mark(StageItem.mark(
                    tags.deletes() ? SpoolBlock.Kind.PARENT_DELETION : SpoolBlock.Kind.PARENT, values, origin));
        }
        List<Map<String, ?>> rows = made.rows();
        rowless += rows.isEmpty() && !tags.deletes() ? 1 : 0;
        for (int i = 0; i < rows.size(); i++) {
            pass(stage + 1, rows.get(i), origin, after.part(i), failures);
        }
    }

    /** A later pluck finds the parent key again, for each part of the record. */
    private void mark(StageItem mark) {
        if (!mark.isParent() || parents.add(MarkValues.parentOf(output, mark.values()))) {
            pending.add(mark);
        }
    }

    private void report(Failure failure, Consumer<Failure> failures) {
        rejected |= rejects(failure);
        failures.accept(failure);
    }

    /**
     * Hands on what the record has given. The siblings of a rejected row go on, unless they would replace a parent's
     * stored rows with a part, or the record can only be kept whole.
     */
    void endRecord(RecordOrigin origin, Consumer<Failure> failures) {
        boolean whole = !output.write().parentKey().isEmpty() || origin.record == null;
        if (spooler != null && !(rejected && whole)) {
            rejected |= !spooler.write(pending, origin, whole, failures);
        } else if (!(rejected && whole)) {
            out.addAll(pending);
        }
        if (rejected) {
            List<StageItem> fallback = origin.fallback.get();
            if (spooler != null) {
                spooler.write(fallback, origin, false, failures);
            } else {
                out.addAll(fallback);
            }
            lost += fallback.isEmpty() ? 1 : 0;
        }
        rejected = false;
        pending.clear();
        if (!parents.isEmpty()) {
            parents.clear();
        }
    }

    /** Counts a record that reached no step. */
    void countLoss() {
        lost++;
    }

    /** Hands on an item as it is, to the stage that follows. */
    void bypass(StageItem item) {
        out.add(item);
    }

    /**
     * Ends the records, on the same thread. Run what it returns on the run's own, in order.
     *
     * @param relative whether the chunk's start was not known while its records were taken
     */
    Runnable finish(SourceChunk chunk, boolean relative, ItemFlow next) {
        Runnable delivery = spooler == null ? () -> next.push(out) : spooler.finish(chunk, relative);
        return () -> {
            runner.writer().add(new LearnedColumns.Losses(lost, false, Set.of()));
            runner.leftOut("rows that a filter left out, or that had nothing to pluck", rowless);
            delivery.run();
        };
    }
}
