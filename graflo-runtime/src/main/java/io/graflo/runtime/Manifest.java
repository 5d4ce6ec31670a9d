package io.graflo.runtime;

import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.RecordAccess;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A compiled manifest. Its generated class has a static {@code INSTANCE}. */
public interface Manifest extends Serializable {
    /** The name in {@code schema.metadata}, or else the file's. */
    String name();

    /** The resources, in written order. */
    List<Resource> resources();

    /** The vertex and edge types; without a {@code schema} block, there is one open type per vertex step. */
    Schema schema();

    /** For the engine: the generated class of each vertex and edge type. Without a schema there are none. */
    default List<RecordAccess> accesses() {
        return List.of();
    }

    /** The datasets, each after those that it reads, and otherwise in written order. */
    default List<Dataset> datasets() {
        return List.of();
    }

    /** Where records come from. */
    Bindings bindings();

    /**
     * The resource of that name.
     *
     * @throws IllegalArgumentException if there is none
     */
    default Resource resource(String name) {
        List<String> names = new ArrayList<>();
        for (Resource resource : resources()) {
            if (resource.name().equals(name)) {
                return resource;
            }
            names.add(resource.name());
        }
        throw new IllegalArgumentException("manifest '" + name() + "' has no resource '" + name + "'; it has " + names);
    }
}
