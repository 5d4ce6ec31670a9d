package io.graflo.ingest.lines;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something for each descriptor, found by reference. A batch mostly meets a few, which are quicker to try than to hash. */
final class DescriptorMap<V> {
    private static final int FEW = 8;

    private final Object[] descriptors = new Object[FEW];
    private final List<V> values = new ArrayList<>(FEW);
    private final IdentityHashMap<Object, V> others = new IdentityHashMap<>(0);

    /** What was put for that very descriptor, or null. */
    @Nullable
    V get(Object descriptor) {
        for (int i = 0; i < FEW; i++) {
            if (descriptors[i] == descriptor) {
                return values.get(i);
            }
        }
        return others.get(descriptor);
    }

    /** Adds the value for a descriptor that has none. */
    void put(Object descriptor, V value) {
        if (values.size() < FEW) {
            descriptors[values.size()] = descriptor;
        } else {
            others.put(descriptor, value);
        }
        values.add(value);
    }

    List<V> values() {
        return values;
    }
}
