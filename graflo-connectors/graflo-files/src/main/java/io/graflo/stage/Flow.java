package io.graflo.stage;

import java.util.List;

/** Takes items in order, on the run's own thread. */
interface Flow {
    /** Takes some that have the same Singer version. */
    void push(List<Item> items);

    /** Hands on all that is left, at the end of a file. */
    void end();
}
