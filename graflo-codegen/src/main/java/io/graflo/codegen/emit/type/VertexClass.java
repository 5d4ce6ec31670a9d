package io.graflo.codegen.emit.type;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The record of a vertex type.
 *
 * @param access the class through which connectors read it
 * @param accessors one per property
 * @param sinkMethod its method in the typed sink
 * @param alwaysGeneratesId whether no step maps a field to its id
 */
public record VertexClass(
        VertexType type,
        ClassName name,
        ClassName access,
        List<String> accessors,
        String sinkMethod,
        boolean alwaysGeneratesId) {
    /** A constructor has 254 parameter slots. */
    private static final int MAX_COMPONENTS = 254;

    /** The accessor of the property of that name, or null if the type has none. */
    public @Nullable String accessor(String property) {
        int index = type.indexOf(property);
        return index < 0 ? null : accessors.get(index);
    }

    /** The Java type of the property at that position. An id that is always generated is text. */
    public TypeName javaType(int index) {
        Property property = type.properties().get(index);
        return alwaysGeneratesId
                        && property.type() == PropertyType.ANY
                        && type.identity().generates(property.name())
                ? ClassName.get(String.class)
                : GeneratedTypes.of(property);
    }

    /** Whether every vertex has that property. One that is found by a secondary identity can lack its first. */
    boolean requires(int index) {
        return type.secondaryIdentities().isEmpty()
                && type.identity()
                        .fields()
                        .equals(List.of(type.properties().get(index).name()));
    }

    /** An expression for a vertex whose values are in that array. Casting them to lists is unchecked. */
    public CodeBlock fromArray(String values) {
        return isListBacked()
                ? CodeBlock.of("new $T($T.asList($L))", name, Arrays.class, values)
                : CodeBlock.of(
                        "new $T($L)",
                        name,
                        CodeBlock.join(RecordParts.casts(accessors.size(), this::javaType, values), ",$W"));
    }

    /** What a method with {@link #fromArray} needs. */
    public List<AnnotationSpec> castWarnings() {
        return RecordParts.castWarnings(isListBacked() ? List.of() : type.properties());
    }

    /** Whether it has too many properties for a component each, and so keeps them in one list. */
    boolean isListBacked() {
        return type.properties().size() > MAX_COMPONENTS;
    }
}
