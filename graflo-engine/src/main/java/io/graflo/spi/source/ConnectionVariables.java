package io.graflo.spi.source;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables of a connection proxy. Those of {@code shop-api} start with {@code GRAFLO_SHOP_API_}. */
public final class ConnectionVariables {
    private final @Nullable String proxy;
    private final Map<String, String> environment;

    /** No proxy is the proxy {@code source}. */
    public ConnectionVariables(@Nullable String proxy, Map<String, String> environment) {
        this.proxy = proxy;
        this.environment = environment;
    }

    private String label() {
        return Objects.requireNonNullElse(proxy, "source");
    }

    /** The whole name of the variable that ends so, such as {@code TOKEN}. */
    public String name(String ending) {
        return Address.variablesOf(label()) + "_" + ending;
    }

    /** Its value, or null if it is not set or blank. */
    public @Nullable String get(String ending) {
        String value = environment.get(name(ending));
        return value == null || value.isBlank() ? null : value;
    }

    /** Whether it is set, but to nothing. */
    public boolean isEmpty(String ending) {
        return "".equals(environment.get(name(ending)));
    }

    /**
     * Its value.
     *
     * @param meaning what it is to hold, as the message says after "set it to"
     * @throws RunStoppedException if it is not set
     */
    public String require(String ending, String meaning) {
        String value = get(ending);
        if (value == null) {
            throw new RunStoppedException(
                    "connection '" + label() + "' needs " + name(ending) + "; set it to " + meaning);
        }
        return value;
    }

    /**
     * Which of those words it holds, in any case; the first if it is not set.
     *
     * @throws RunStoppedException if it holds another, which is not shown since it may be a misplaced secret
     */
    public String choice(String ending, String... words) {
        String value = Objects.requireNonNullElse(get(ending), words[0]).strip();
        for (String word : words) {
            if (word.equalsIgnoreCase(value)) {
                return word;
            }
        }
        throw new RunStoppedException(name(ending) + " must be one of " + String.join(", ", words));
    }
}
