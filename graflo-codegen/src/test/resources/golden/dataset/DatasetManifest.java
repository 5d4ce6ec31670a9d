// Generated from dataset.yaml. Edit the manifest, not this file.
package com.acme.graph.dataset;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.schema.Schema;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** The manifest {@code dataset}. */
@Generated
@NullUnmarked
public final class DatasetManifest implements Manifest {
    /** The only instance. */
    public static final DatasetManifest INSTANCE = new DatasetManifest();

    private static final long serialVersionUID = 1L;

    private static final List<Resource> RESOURCES = List.of();

    private static final Schema SCHEMA = new Schema(
            "dataset",
            List.of(),
            List.of(),
            Schema.OnDuplicate.UPSERT,
            null,
            null);

    private static final Bindings BINDINGS = new Bindings(
            List.of(new Connector(
                    "shop_orders",
                    List.of(),
                    new Origin.Directory("data", "orders.*\\.jsonl$"),
                    null)));

    private static final List<Dataset> DATASETS = List.of(OrderTaxesDataset.INSTANCE);

    private DatasetManifest() {
    }

    @Override
    public String name() {
        return "dataset";
    }

    @Override
    public List<Resource> resources() {
        return RESOURCES;
    }

    @Override
    public Schema schema() {
        return SCHEMA;
    }

    @Override
    public Bindings bindings() {
        return BINDINGS;
    }

    @Override
    public List<Dataset> datasets() {
        return DATASETS;
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }
}
