package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.stage.QuarantineLines.Line;
import io.graflo.build.stage.QuarantineLines.Step;
import io.graflo.build.write.ExcludedValues;
import io.graflo.build.write.TableDestination;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the quarantined rows through the rest of their pipeline. Those that fail again return to the quarantine. */
final class QuarantineRetry {
    private static final int PUSHED_ROWS = 2000;

    private final StageRunner runner;
    private final QuarantineLines format;
    private final Map<String, NumberStyle> styles = new HashMap<>();
    private final ExcludedValues excluded;
    private final List<Line> record = new ArrayList<>();
    private List<StageItem> items = new ArrayList<>();
    private @Nullable ItemFlow flow;
    private @Nullable Step step;
    private long count;
    private long stranded;

    QuarantineRetry(StageRunner runner) {
        this.runner = runner;
        format = runner.quarantineLines();
        boolean changed = runner.destination().hasNewExcludes();
        excluded = new ExcludedValues(changed ? runner.writer().setup().steps().excludedColumns() : List.of());
    }

    void run(TableStore store) {
        TableDestination destination = runner.destination();
        String place = store.quarantineOf(destination.previous());
        store.readQuarantine(destination.previous(), text -> {
            if (!text.isBlank()) {
                Line line = format.read(text, place, count++);
                if (!record.isEmpty() && !line.continues(record.get(0))) {
                    endRecord();
                }
                record.add(line);
            }
        });
        endRecord();
        endFlow();
        if (count > 0) {
            runner.run().tally().read(runner.name() + ", from its quarantine", count);
        }
        if (stranded > 0) {
            runner.batches()
                    .warn(stranded + " rows stay in " + place
                            + ", since the pipeline lacks the batch function that they wait for");
        }
    }

    private void endRecord() {
        if (record.isEmpty()) {
            return;
        }
        List<Line> lines = List.copyOf(record);
        record.clear();
        Line first = lines.get(0);
        RowTraits traits = new RowTraits(
                first.typing(),
                first.locale() == null ? null : styles.computeIfAbsent(first.locale(), NumberStyle::new),
                new SpoolBlock.Provenance(first.version(), true));
        if (flow == null || !Objects.equals(step, first.step())) {
            endFlow();
            step = first.step();
            flow = step == null
                    ? new RowStagesFlow(runner, runner.stages().size())
                    : step.after() ? new RowStagesFlow(runner, step.stage() + 1) : runner.flowAfter(step.stage());
        } else if (items.size() >= PUSHED_ROWS
                || (!items.isEmpty() && !items.get(0).traits().equals(traits))) {
            push();
        }
        RecordOrigin origin = RecordOrigin.lost(
                new SourceChunk(first.source(), traits),
                first.index(),
                first.line(),
                place -> lines.stream()
                        .map(line -> format.mark(line.text(), line.row(), first.marks(), line.copy(), place))
                        .toList());
        if (step == null) {
            stranded += lines.size();
            items.addAll(origin.fallback.get());
            return;
        }
        SpoolBlock.Kind kind = first.tags().deletes() ? SpoolBlock.Kind.PARENT_DELETION : SpoolBlock.Kind.PARENT;
        first.marks().forEach(mark -> items.add(StageItem.mark(kind, mark, origin)));
        lines.forEach(line -> items.add(StageItem.row(excluded.remove(line.row(), Set.of()), origin, line.tags())));
    }

    private void push() {
        if (flow != null && !items.isEmpty()) {
            flow.push(items);
            items = new ArrayList<>();
        }
    }

    private void endFlow() {
        push();
        if (flow != null) {
            flow.end();
        }
    }
}
