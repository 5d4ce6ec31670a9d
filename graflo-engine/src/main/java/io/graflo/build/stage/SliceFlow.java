package io.graflo.build.stage;

import io.graflo.runtime.dataset.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Keeps a range of a file's rows. It holds back only as many as a negative bound counts from the end. Rows of earlier
 * runs have been through it, or have lost their position, and pass.
 */
final class SliceFlow implements ItemFlow {
    private final StageRunner runner;
    private final long start;
    private final long stop;
    private final long lag;
    private final ItemFlow next;
    private final Deque<StageItem> held = new ArrayDeque<>();
    private List<StageItem> kept = new ArrayList<>();
    private long arrived;
    private long decided;
    private long dropped;

    SliceFlow(StageRunner runner, Stage.Slice slice, ItemFlow next) {
        this.runner = runner;
        start = slice.start();
        stop = slice.stop();
        lag = -Math.min(0, Math.min(start, stop));
        this.next = next;
    }

    private static boolean counts(StageItem item) {
        return item.isRow() && !item.traits().provenance().catchUp();
    }

    @Override
    public void push(List<StageItem> items) {
        for (StageItem item : items) {
            held.add(item);
            arrived += counts(item) ? 1 : 0;
            // A row with that many after it lies before any bound that counts from the end, wherever the end is.
            while (!held.isEmpty() && (arrived - decided > lag || !counts(held.element()))) {
                decide();
            }
        }
        int whole = kept.size();
        while (whole > 0
                && !held.isEmpty()
                && kept.get(whole - 1).origin() == held.element().origin()) {
            whole--;
        }
        flush(whole);
    }

    private void decide() {
        StageItem item = held.remove();
        boolean keeps = !counts(item);
        if (!keeps) {
            keeps = decided >= (start < 0 ? arrived + start : start) && decided < (stop < 0 ? arrived + stop : stop);
            decided++;
        }
        if (keeps && !kept.isEmpty() && !kept.get(0).traits().equals(item.traits())) {
            flush(kept.size());
        }
        if (keeps) {
            kept.add(item);
        } else {
            dropped++;
        }
    }

    private void flush(int count) {
        if (count > 0) {
            next.push(List.copyOf(kept.subList(0, count)));
            kept = new ArrayList<>(kept.subList(count, kept.size()));
        }
    }

    @Override
    public void end() {
        while (!held.isEmpty()) {
            decide();
        }
        flush(kept.size());
        runner.leftOut("rows that a slice left out", dropped);
        next.end();
    }
}
