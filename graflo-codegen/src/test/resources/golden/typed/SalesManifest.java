// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.RecordAccess;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** The manifest {@code sales}. */
@Generated
@NullUnmarked
public final class SalesManifest implements Manifest {
    /** The only instance. */
    public static final SalesManifest INSTANCE = new SalesManifest();

    private static final long serialVersionUID = 1L;

    private static final List<Resource> RESOURCES = List.of(OrdersResource.INSTANCE);

    private static final Schema SCHEMA = new Schema(
            "sales",
            List.of(
                    SalesSchemaAccess.CustomerAccess.INSTANCE.type(),
                    SalesSchemaAccess.ProductAccess.INSTANCE.type()),
            List.of(SalesSchemaAccess.CustomerBoughtProductAccess.INSTANCE.type()),
            Schema.OnDuplicate.UPSERT,
            null,
            null);

    private static final Bindings BINDINGS = new Bindings(List.of());

    private static final List<RecordAccess> ACCESSES = List.of(
            SalesSchemaAccess.CustomerAccess.INSTANCE,
            SalesSchemaAccess.ProductAccess.INSTANCE,
            SalesSchemaAccess.CustomerBoughtProductAccess.INSTANCE);

    private SalesManifest() {
    }

    @Override
    public String name() {
        return "sales";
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
    public List<RecordAccess> accesses() {
        return ACCESSES;
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }
}
