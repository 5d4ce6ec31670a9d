package io.graflo.codegen.read;

import io.graflo.codegen.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** What may be written as a value, and how it is read as a {@code T}. */
interface ValueSyntax<T> {
    /** What messages say was expected, such as {@code a list}. */
    String expected();

    /** Whether the node is of the right kind, whatever is inside it. */
    boolean accepts(YamlNode node);

    /** Whether the node is meant for this shape, where another accepts it too. */
    default boolean claims(YamlNode node) {
        return accepts(node);
    }

    /** Reads a node that it accepts. Null is an error that it reported, or else a value that counts as not written. */
    @Nullable
    T convert(YamlNode node, String subject, NodeReader reader);

    /** What stands in for a node that it does not accept, so that the entries of a list keep their positions. */
    default @Nullable T unreadable(YamlNode node) {
        return null;
    }
}
