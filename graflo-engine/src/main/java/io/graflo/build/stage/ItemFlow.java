package io.graflo.build.stage;

import java.util.List;

/** Takes items in order, on the run's own thread. The items of one record come together. */
interface ItemFlow {
    /** Takes some that have the same {@link RowTraits}. */
    void push(List<StageItem> items);

    /** Hands on all that is left, at the end of a file. */
    void end();
}
