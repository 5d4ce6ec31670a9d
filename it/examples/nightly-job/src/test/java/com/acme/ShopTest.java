package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import com.acme.shop.Customer;
import com.acme.shop.CustomerPlacedOrder;
import com.acme.shop.Order;
import com.acme.shop.OrdersResource;
import com.acme.shop.ShopManifest;
import io.graflo.runtime.Graph;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShopTest {
    private static Graph load(List<Map<String, String>> records) {
        return new Graph(ShopManifest.INSTANCE).load(OrdersResource.INSTANCE, records);
    }

    @Test
    void twoSpellingsOfAnAddressAreOneCustomer() {
        Graph graph = load(List.of(
                Map.of("number", "501", "email", "ada@example.org", "total", "19.95"),
                Map.of("number", "502", "email", "ADA@example.org", "total", "4.25")));

        Customer ada = graph.find(Customer.class, "ada@example.org").orElseThrow();
        assertEquals(2, graph.edgesFrom(ada, CustomerPlacedOrder.class).size());
        assertEquals(List.of(), graph.failures());
    }

    @Test
    void aBadTotalIsReportedAndItsOrderIsKept() {
        Graph graph = load(List.of(Map.of("number", "503", "email", "bo@example.org", "total", "free")));

        assertNull(graph.find(Order.class, 503).orElseThrow().total());
        assertEquals(List.of("total"), graph.failures().get(0).fields());
    }
}
