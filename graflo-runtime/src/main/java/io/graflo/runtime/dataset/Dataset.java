package io.graflo.runtime.dataset;

import java.io.Serializable;
import java.util.List;

/**
 * A compiled entry of {@code datasets}. Datasets are immutable, thread-safe and serializable. What their methods return
 * is constant and need not be serializable: send the dataset, and ask it again on the other side.
 */
public sealed interface Dataset extends Serializable permits Pipeline, Derived {
    /** The name in the manifest. */
    String name();

    /** The tables that it stores: one of its own name, unless a derived dataset lists {@code outputs}. */
    List<Output> outputs();

    /** The tables that it reads. A pipeline has one if its {@code from} names a dataset, and otherwise none. */
    default List<Upstream> inputs() {
        return List.of();
    }

    /** Changes when the definition does, but not with the manifest's comments or layout, nor with a method's body. */
    String digest();
}
