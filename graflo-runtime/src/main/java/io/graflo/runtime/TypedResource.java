package io.graflo.runtime;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A resource that declares its input.
 *
 * @param <T> the class of that input
 */
public interface TypedResource<T> extends Resource {
    /** As {@link #cast(Map, GraphSink)}, reading the object through its accessors. */
    void cast(T object, GraphSink sink);

    /** As {@link #transform(Map, Consumer)}, for an object. */
    default Map<String, @Nullable Object> transform(T object, Consumer<Failure> failures) {
        return transform(fieldsOf(object), failures);
    }

    /** A view of the object as the record that it stands for. A field is read when it is asked for. */
    Map<String, ?> fieldsOf(T object);
}
