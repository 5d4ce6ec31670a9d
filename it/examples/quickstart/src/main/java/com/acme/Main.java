package com.acme;

import com.acme.shop.Customer;
import com.acme.shop.CustomerBoughtProduct;
import com.acme.shop.OrdersResource;
import com.acme.shop.Product;
import com.acme.shop.ShopManifest;
import io.graflo.runtime.Graph;
import java.util.List;
import java.util.Map;

public final class Main {
    public static void main(String[] args) {
        var orders = List.of(
                Map.of("buyer", "Ada", "email", "ada@example.com", "sku", "KETTLE", "price", "24.90"),
                Map.of("buyer", "Ada", "email", "ADA@example.com", "sku", "TEAPOT", "price", "18"),
                Map.of("buyer", "Ben", "email", "ben@example.com", "sku", "KETTLE", "price", "24.90"));
        Graph graph = new Graph(ShopManifest.INSTANCE).load(OrdersResource.INSTANCE, orders);

        graph.vertices(Customer.class).forEach(System.out::println);
        graph.vertices(Product.class).forEach(System.out::println);
        for (CustomerBoughtProduct bought : graph.edges(CustomerBoughtProduct.class)) {
            System.out.println(bought.sourceVertex().name() + " bought " + bought.targetVertex().sku());
        }
    }
}
