// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.RecordAccess;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/**
 * Who ordered what.
 *
 * <p>The manifest {@code shop}.
 */
@Generated
@NullUnmarked
public final class ShopManifest implements Manifest {
    /** The only instance. */
    public static final ShopManifest INSTANCE = new ShopManifest();

    private static final long serialVersionUID = 1L;

    private static final List<Resource> RESOURCES = List.of(OrdersResource.INSTANCE);

    private static final Schema SCHEMA = new Schema(
            "shop",
            List.of(
                    ShopSchemaAccess.CustomerAccess.INSTANCE.type(),
                    ShopSchemaAccess.ProductAccess.INSTANCE.type(),
                    ShopSchemaAccess.CourierAccess.INSTANCE.type()),
            List.of(
                    ShopSchemaAccess.CustomerOrderedProductAccess.INSTANCE.type(),
                    ShopSchemaAccess.CourierServesCustomerAccess.INSTANCE.type()),
            Schema.OnDuplicate.UPSERT,
            null,
            "Who ordered what.");

    private static final Bindings BINDINGS = new Bindings(List.of());

    private static final List<RecordAccess> ACCESSES = List.of(
            ShopSchemaAccess.CustomerAccess.INSTANCE,
            ShopSchemaAccess.ProductAccess.INSTANCE,
            ShopSchemaAccess.CourierAccess.INSTANCE,
            ShopSchemaAccess.CustomerOrderedProductAccess.INSTANCE,
            ShopSchemaAccess.CourierServesCustomerAccess.INSTANCE);

    private ShopManifest() {
    }

    @Override
    public String name() {
        return "shop";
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
