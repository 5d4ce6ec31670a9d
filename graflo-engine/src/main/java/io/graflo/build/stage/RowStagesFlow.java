package io.graflo.build.stage;

import java.util.List;

/** Sends items through {@link RowStages} on the workers. */
final class RowStagesFlow implements ItemFlow {
    private final StageRunner runner;
    private final int from;
    private final ItemFlow next;
    private final OrderedTasks tasks;

    RowStagesFlow(StageRunner runner, int from) {
        this.runner = runner;
        this.from = from;
        next = runner.flowAfter(from);
        tasks = new OrderedTasks(runner.run().workers());
    }

    @Override
    public void push(List<StageItem> items) {
        tasks.add(items.size(), () -> RowStages.over(runner, from, items, next));
    }

    @Override
    public void end() {
        tasks.drain();
        next.end();
    }
}
