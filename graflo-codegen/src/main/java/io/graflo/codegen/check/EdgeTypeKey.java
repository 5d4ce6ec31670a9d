package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.EdgeType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What tells edge types apart. In a selector, a null relation stands for any. */
record EdgeTypeKey(String source, String target, @Nullable String relation) {
    /** The name that a block gives, or null if it has an error. */
    static @Nullable EdgeTypeKey of(YamlBlock block) {
        String source = block.text(EdgeNameKeys.SOURCE);
        String target = block.text(EdgeNameKeys.TARGET);
        return source == null || target == null || !block.knows(EdgeNameKeys.RELATION)
                ? null
                : new EdgeTypeKey(source, target, block.text(EdgeNameKeys.RELATION));
    }

    /** The name of a declared type. */
    static EdgeTypeKey of(EdgeType edge) {
        return new EdgeTypeKey(
                Objects.requireNonNull(edge.source()), Objects.requireNonNull(edge.target()), edge.relation());
    }

    EdgeTypeKey withoutRelation() {
        return new EdgeTypeKey(source, target, null);
    }

    /** Such as {@code from 'van' to 'yard' with relation 'parks_at'}. */
    String describe() {
        return "from " + quote(source) + " to " + quote(target)
                + (relation == null ? "" : " with relation " + quote(relation));
    }
}
