package io.graflo.stage;

import java.util.List;

/** Sends items through a {@link Stretch} on the workers. */
final class StretchFlow implements Flow {
    private final Shaping shaping;
    private final int from;
    private final Flow next;
    private final Lane lane;

    StretchFlow(Shaping shaping, int from) {
        this.shaping = shaping;
        this.from = from;
        next = shaping.flowAfter(from);
        lane = new Lane(shaping.run().workers());
    }

    @Override
    public void push(List<Item> items) {
        lane.add(items.size(), () -> Stretch.over(shaping, from, items, next));
    }

    @Override
    public void end() {
        lane.drain();
        next.end();
    }
}
