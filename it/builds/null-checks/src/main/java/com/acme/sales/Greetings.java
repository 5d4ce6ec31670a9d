package com.acme.sales;

import com.acme.graph.typed.Customer;
import java.util.Objects;

final class Greetings {
    static String of(Customer customer) {
        return Objects.requireNonNullElse(customer.name(), "you").strip() + " at " + customer.email().strip();
    }
}
