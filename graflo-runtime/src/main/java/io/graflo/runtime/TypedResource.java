package io.graflo.runtime;

import java.util.Map;

/**
 * A resource that declares its input.
 *
 * @param <T> the class of that input
 */
public interface TypedResource<T> extends Resource {
    /** A view of the object as the record that it stands for. A field is read when it is asked for. */
    Map<String, ?> fieldsOf(T object);
}
