package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.runtime.schema.EdgeType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What tells edge types apart. In a selector, a null relation stands for any. */
record EdgeName(String source, String target, @Nullable String relation) {
    /** The name that a block gives, or null if it has an error. */
    static @Nullable EdgeName of(Block block) {
        String source = block.text(EdgeNameKeys.SOURCE);
        String target = block.text(EdgeNameKeys.TARGET);
        return source == null || target == null || !block.knows(EdgeNameKeys.RELATION)
                ? null
                : new EdgeName(source, target, block.text(EdgeNameKeys.RELATION));
    }

    /** The name of a declared type. */
    static EdgeName of(EdgeType edge) {
        return new EdgeName(
                Objects.requireNonNull(edge.source()), Objects.requireNonNull(edge.target()), edge.relation());
    }

    EdgeName withoutRelation() {
        return new EdgeName(source, target, null);
    }

    /** Such as {@code from 'van' to 'yard' with relation 'parks_at'}. */
    String describe() {
        return "from " + quote(source) + " to " + quote(target)
                + (relation == null ? "" : " with relation " + quote(relation));
    }
}
