package io.graflo.codegen.read;

import io.graflo.codegen.yaml.Node;
import org.jspecify.annotations.Nullable;

/** What may be written as a value, and how it is read as a {@code T}. */
interface Shape<T> {
    /** What messages say was expected, such as {@code a list}. */
    String expected();

    /** Whether the node is of the right kind, whatever is inside it. */
    boolean accepts(Node node);

    /** Whether the node is meant for this shape, where another accepts it too. */
    default boolean claims(Node node) {
        return accepts(node);
    }

    /** Reads a node that it accepts. Null is an error that it reported, or else a value that counts as not written. */
    @Nullable
    T convert(Node node, String subject, Reader reader);

    /** What stands in for a node that it does not accept, so that the entries of a list keep their positions. */
    default @Nullable T unreadable(Node node) {
        return null;
    }
}
