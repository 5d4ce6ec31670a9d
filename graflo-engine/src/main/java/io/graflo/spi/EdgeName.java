package io.graflo.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An edge type as a graph knows it. Several generated classes can share one, and one class can give many. */
public record EdgeName(String source, @Nullable String relation, String target) implements TypeName {
    // A record's own equals and hashCode take tens of milliseconds to link, which a short run would feel.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EdgeName name
                && source.equals(name.source)
                && target.equals(name.target)
                && Objects.equals(relation, name.relation);
    }

    @Override
    public int hashCode() {
        return (source.hashCode() * 31 + Objects.hashCode(relation)) * 31 + target.hashCode();
    }

    @Override
    public String toString() {
        return source + (relation == null ? " --> " : " -[" + relation + "]-> ") + target;
    }
}
