package io.graflo.runtime;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.cast.ViewSink;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.schema.Sync;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One compiled pipeline. Resources are immutable, thread-safe and serializable, and never change a record.
 *
 * <p>A record holds maps, lists, strings, booleans, nulls and boxed numbers of any kind. Integers come out as {@link
 * Long} and floats as {@link Double}.
 */
public interface Resource extends Serializable {
    /** The name in the manifest. */
    String name();

    /**
     * Turns a record into vertices and edges. The sink receives vertices first, then edges, then failures.
     *
     * @throws RecordRejectedException if the record is rejected; the sink has then received nothing from it
     */
    void cast(Map<String, ?> record, GraphSink sink);

    /**
     * The record's top-level fields after the transforms.
     *
     * @throws RecordRejectedException if the record is rejected; {@code failures} has then received nothing from it
     */
    default Map<String, @Nullable Object> transform(Map<String, ?> record, Consumer<Failure> failures) {
        return ViewSink.rows(this, record, failures, false).get(0);
    }

    /** As {@link #transform}, with one row per {@code dress} pair, or the one plain row if there is no pair. */
    default List<Map<String, @Nullable Object>> rows(Map<String, ?> record, Consumer<Failure> failures) {
        return ViewSink.rows(this, record, failures, true);
    }

    /** What {@link #cast} reads of a record, so that a reader can check a header and skip the rest. */
    Input input();

    /** The name of the dataset's table whose rows this resource casts, or null if connectors feed it. */
    default @Nullable String from() {
        return null;
    }

    /** What its records own, or null if they only add. */
    default @Nullable Sync sync() {
        return null;
    }

    /** Whether the record passes the {@code deleted_when} of its {@link #sync}. */
    default boolean deletes(Map<String, ?> record) {
        return false;
    }

    /** What the manifest says of this resource's files. */
    default Format format() {
        return Format.DEFAULT;
    }

    /** Whether an edge can have an end that its record does not give, so that a store has to find it. */
    default boolean looksUpEnds() {
        return true;
    }

    /** The vertex types with a secondary identity that it stores. What such an identity finds is settled only after it. */
    default List<String> changesLookupsOf() {
        return List.of();
    }
}
