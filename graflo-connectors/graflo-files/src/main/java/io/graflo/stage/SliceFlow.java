package io.graflo.stage;

import io.graflo.runtime.dataset.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Keeps a range of a file's rows. It holds back only as many as a negative bound counts from the end. */
final class SliceFlow implements Flow {
    private final long start;
    private final long stop;
    private final long lag;
    private final Flow next;
    private final Deque<Item> held = new ArrayDeque<>();
    private List<Item> kept = new ArrayList<>();
    private long arrived;
    private long decided;

    SliceFlow(Stage.Slice slice, Flow next) {
        start = slice.start();
        stop = slice.stop();
        lag = -Math.min(0, Math.min(start, stop));
        this.next = next;
    }

    @Override
    public void push(List<Item> items) {
        for (Item item : items) {
            held.add(item);
            arrived += item.kind() == Item.Kind.MARK ? 0 : 1;
            // A row with that many after it lies before any bound that counts from the end, wherever the end is.
            while (!held.isEmpty() && (arrived - decided > lag || held.element().kind() == Item.Kind.MARK)) {
                decide();
            }
        }
        flush();
    }

    private void decide() {
        Item item = held.remove();
        boolean keeps = item.kind() == Item.Kind.MARK;
        if (!keeps) {
            keeps = decided >= (start < 0 ? arrived + start : start) && decided < (stop < 0 ? arrived + stop : stop);
            decided++;
        }
        if (keeps) {
            if (!kept.isEmpty()
                    && !Objects.equals(
                            kept.get(0).place().chunk().version, item.place().chunk().version)) {
                flush();
            }
            kept.add(item);
        }
    }

    private void flush() {
        if (!kept.isEmpty()) {
            next.push(kept);
            kept = new ArrayList<>();
        }
    }

    @Override
    public void end() {
        while (!held.isEmpty()) {
            decide();
        }
        flush();
        next.end();
    }
}
