package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.runtime.schema.VertexType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The record of a vertex type.
 *
 * @param accessors one per property
 * @param sinkMethod its method in the typed sink
 */
public record VertexClass(VertexType type, ClassName name, List<String> accessors, String sinkMethod) {
    /** A constructor has 254 parameter slots. */
    private static final int MAX_COMPONENTS = 254;

    /** The accessor of the property of that name, or null if the type has none. */
    public @Nullable String accessor(String property) {
        int index = type.indexOf(property);
        return index < 0 ? null : accessors.get(index);
    }

    /** An expression for a vertex whose values are in that array. Casting them to lists is unchecked. */
    public CodeBlock fromArray(String values) {
        return isListBacked()
                ? CodeBlock.of("new $T($T.asList($L))", name, Arrays.class, values)
                : CodeBlock.of("new $T($L)", name, CodeBlock.join(RecordParts.casts(type.properties(), values), ",$W"));
    }

    /** Whether {@link #fromArray} makes unchecked casts. */
    public boolean castsToLists() {
        return !isListBacked() && RecordParts.hasList(type.properties());
    }

    /** Whether it has too many properties for a component each, and so keeps them in one list. */
    boolean isListBacked() {
        return type.properties().size() > MAX_COMPONENTS;
    }
}
