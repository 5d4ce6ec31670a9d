package io.graflo.bench.local;

import io.graflo.bench.graph.orders.Customer;
import io.graflo.bench.graph.orders.CustomerBoughtProduct;
import io.graflo.bench.graph.orders.OrdersInput;
import io.graflo.bench.graph.orders.Product;
import io.graflo.runtime.GraphSink;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mapstruct.Mapper;
import org.mapstruct.Mapping;
import org.mapstruct.Named;

/** The mapping of {@code orders.yaml} in MapStruct. */
@Mapper
interface OrderMapper {
    @Mapping(target = "email", qualifiedByName = "lower")
    @Mapping(target = "name", source = "buyer")
    Customer customer(OrdersInput order);

    Product product(OrdersInput order);

    @Named("lower")
    default @Nullable String lower(@Nullable String text) {
        return text == null ? null : text.toLowerCase(Locale.ROOT);
    }

    default void cast(OrdersInput order, GraphSink sink) {
        Customer customer = customer(order);
        Product product = product(order);
        sink.vertex(customer);
        sink.vertex(product);
        sink.edge(new CustomerBoughtProduct(customer, product, order.quantity()));
    }
}
