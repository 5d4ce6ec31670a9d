package io.graflo.build.stage;

import io.graflo.build.write.LearnedColumns;
import io.graflo.build.write.MarkValues;
import io.graflo.run.FatalErrors;
import io.graflo.runtime.dataset.Stage;
import io.graflo.spi.RunStoppedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Passes rows to a user's method a batch at a time, on the workers. Where batches end depends on the rows alone. A
 * record is never split between a batch that succeeds and one that fails.
 */
final class BatchFlow implements ItemFlow {
    private final StageRunner runner;
    private final int index;
    private final Stage.Batch batch;
    private final ItemFlow next;
    private final OrderedTasks tasks;
    private final Set<List<String>> parents = new HashSet<>();
    private List<StageItem> items = new ArrayList<>();
    private int rows;

    BatchFlow(StageRunner runner, int index, Stage.Batch batch) {
        this.runner = runner;
        this.index = index;
        this.batch = batch;
        next = runner.flowAfter(index + 1);
        tasks = new OrderedTasks(runner.run().workers());
    }

    @Override
    public void push(List<StageItem> more) {
        for (List<StageItem> record : StageItem.byRecord(more)) {
            int own = 0;
            List<List<String>> keys = new ArrayList<>(0);
            for (StageItem item : record) {
                own += item.isRow() ? 1 : 0;
                if (item.isParent()) {
                    keys.add(MarkValues.parentOf(runner.output(), item.values()));
                }
            }
            // Rows find their record again by its parent key, so one that arrives again starts another batch.
            if (!items.isEmpty()
                    && (rows + own > batch.size()
                            || items.size() - rows > batch.size()
                            || !items.get(0).traits().equals(record.get(0).traits())
                            || !Collections.disjoint(parents, keys))) {
                flush();
            }
            items.addAll(record);
            rows += own;
            parents.addAll(keys);
        }
    }

    private void flush() {
        List<StageItem> given = items;
        items = new ArrayList<>();
        rows = 0;
        parents.clear();
        if (!given.isEmpty()) {
            tasks.add(given.size(), () -> call(given));
        }
    }

    private Runnable call(List<StageItem> given) {
        List<StageItem> inputs = given.stream().filter(StageItem::isRow).toList();
        List<Map<String, ?>> made = new ArrayList<>();
        try {
            for (int from = 0; from < inputs.size(); from += batch.size()) {
                made.addAll(batch.function()
                        .apply(inputs.subList(from, Math.min(inputs.size(), from + batch.size())).stream()
                                .<Map<String, ?>>map(StageItem::values)
                                .toList()));
                FatalErrors.checkInterrupt();
            }
        } catch (InterruptedException e) {
            throw new RunStoppedException(
                    inputs.get(0).origin().place() + ": the run was interrupted in " + batch.label(), e);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            return failed(given, inputs, e);
        } catch (Error e) {
            throw FatalErrors.stop(inputs.get(0).origin().place(), e);
        }
        BatchLineage lineage = new BatchLineage(
                runner.output(),
                given,
                row -> runner.quarantineLines().write(List.of(row), new QuarantineLines.Step(index, true)));
        Runnable delivery = RowStages.over(runner, index + 1, lineage.trace(made), next);
        LearnedColumns.Losses fields =
                runner.destination().comparesValues() ? lineage.writtenFields(made) : LearnedColumns.Losses.NONE;
        return () -> {
            runner.batches().passed(index, inputs.size(), made.size());
            runner.writer().add(fields);
            delivery.run();
        };
    }

    private Runnable failed(List<StageItem> given, List<StageItem> inputs, Throwable cause) {
        String what = batch.label() + " failed on the batch that starts at "
                + inputs.get(0).origin().place() + ": " + FatalErrors.describe(cause);
        List<StageItem> onward = switch (batch.onError()) {
            case FAIL -> throw new RunStoppedException(what, cause);
            case QUARANTINE ->
                StageItem.byRecord(given).stream()
                        .flatMap(record -> record.stream().anyMatch(StageItem::isRow)
                                ? runner
                                        .quarantineLines()
                                        .write(record, new QuarantineLines.Step(index, false))
                                        .stream()
                                : record.stream())
                        .toList();
            case PASSTHROUGH -> given;
        };
        Runnable delivery = RowStages.over(runner, index + 1, onward, next);
        return () -> {
            runner.batches().failed(index, batch.onError(), inputs.size(), what);
            delivery.run();
        };
    }

    @Override
    public void end() {
        flush();
        tasks.drain();
        next.end();
    }
}
