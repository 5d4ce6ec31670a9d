package io.graflo.spi;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** An edge type as a graph knows it. Several generated classes can share one, and one class can give many. */
public record EdgeName(String source, @Nullable String relation, String target) implements Serializable {
    @Override
    public String toString() {
        return source + (relation == null ? " --> " : " -[" + relation + "]-> ") + target;
    }
}
