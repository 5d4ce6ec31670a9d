package io.graflo.spi;

import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An environment with addresses that a program has supplied, which {@link Address#ofTarget} and {@link Address#ofProxy}
 * give in the place of what the variables say. They cannot leave this JVM.
 */
public final class SuppliedAddresses extends AbstractMap<String, String> {
    private final Map<String, String> variables;

    /** By a target's URL, or by the start of a proxy's variables. */
    private final Map<String, Address> addresses = new HashMap<>();

    private SuppliedAddresses(Map<String, String> environment, String name, Address address) {
        variables = environment;
        if (environment instanceof SuppliedAddresses earlier) {
            addresses.putAll(earlier.addresses);
        }
        addresses.put(name, address);
    }

    /** The environment, in which the target of that address's URL is that address. */
    public static Map<String, String> withTarget(Map<String, String> environment, Address target) {
        return new SuppliedAddresses(environment, target.url(), target);
    }

    /** The environment, in which a connection proxy stands for that address. */
    public static Map<String, String> withProxy(Map<String, String> environment, String proxy, Address address) {
        return new SuppliedAddresses(environment, Address.variablesOf(proxy), address);
    }

    static @Nullable Address find(Map<String, String> environment, String name) {
        return environment instanceof SuppliedAddresses supplied ? supplied.addresses.get(name) : null;
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        return variables.entrySet();
    }
}
