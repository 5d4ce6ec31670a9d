package io.graflo.runtime.cast;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.runtime.value.Key;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The vertices of one type and role that one visit made, where there can be several. Those with equal identities are
 * one. An empty slot is null, so that a visit pays only for the slots that it fills.
 */
public final class SlotVertices<V extends Vertex> {
    private final Map<Key, Entry<V>> byIdentity = new HashMap<>();
    private final Entry<V> first;
    private Entry<V> last;

    private SlotVertices(Entry<V> first) {
        this.first = first;
        this.last = first;
    }

    /** The slot with the vertex in it, if that is not null. {@code pair} is the one that it was made from, if any. */
    public static <V extends Vertex> @Nullable SlotVertices<V> add(
            @Nullable SlotVertices<V> slot, @Nullable V vertex, @Nullable DressedPair pair, boolean lookupOnly) {
        return add(slot, vertex, pair, lookupOnly, 0, false);
    }

    /**
     * The same, where several steps fill the slot.
     *
     * @param origin the same number for the steps that read the identity from the same fields
     * @param reference whether the step only refers to its vertex, beside one whose vertex the record is about
     */
    public static <V extends Vertex> @Nullable SlotVertices<V> add(
            @Nullable SlotVertices<V> slot,
            @Nullable V vertex,
            @Nullable DressedPair pair,
            boolean lookupOnly,
            int origin,
            boolean reference) {
        if (vertex == null) {
            return slot;
        }
        Entry<V> entry = new Entry<>(vertex, pair, lookupOnly, origin, reference);
        SlotVertices<V> filled = slot == null ? new SlotVertices<>(entry) : slot;
        Entry<V> same = Identities.hasKey(vertex, null) ? filled.byIdentity.putIfAbsent(entry.key(), entry) : null;
        if (same != null) {
            same.merge(entry);
        } else if (slot != null) {
            slot.last.next = entry;
            slot.last = entry;
        }
        return filled;
    }

    /** The first entry, or null. */
    public static <V extends Vertex> @Nullable Entry<V> first(@Nullable SlotVertices<V> slot) {
        return slot == null ? null : slot.first;
    }

    /** The first vertex that has an identity and passes the test, or null. */
    public static <V extends Vertex> @Nullable V find(@Nullable SlotVertices<V> slot, Predicate<V> test) {
        for (Entry<V> entry = first(slot); entry != null; entry = entry.next) {
            if (Identities.hasKey(entry.vertex, null) && test.test(entry.vertex)) {
                return entry.vertex;
            }
        }
        return null;
    }

    /** Emits the vertices that are output. */
    public static <V extends Vertex> void emit(@Nullable SlotVertices<V> slot, Cast cast) {
        for (Entry<V> entry = first(slot); entry != null; entry = entry.next) {
            if (!entry.lookupOnly && Identities.hasKey(entry.vertex, null)) {
                cast.emit(entry.vertex);
            }
        }
    }

    /** A vertex in a slot. */
    public static final class Entry<V extends Vertex> {
        private final boolean lookupOnly;
        private final int origin;
        private boolean reference;
        private boolean refersToItself;
        private V vertex;
        private @Nullable DressedPair pair;
        private @Nullable Entry<V> next;

        private Entry(V vertex, @Nullable DressedPair pair, boolean lookupOnly, int origin, boolean reference) {
            this.origin = origin;
            this.reference = reference;
            this.vertex = vertex;
            this.pair = pair;
            this.lookupOnly = lookupOnly;
        }

        /** The vertex. */
        public V vertex() {
            return vertex;
        }

        /** The entry that was made after this one, or null. */
        public @Nullable Entry<V> next() {
            return next;
        }

        /** Whether the record only refers to the vertex. */
        public boolean isReference() {
            return reference;
        }

        /** The first entry that this one pairs with, or null. That is itself if the record refers to its own vertex. */
        public @Nullable Entry<V> firstTarget() {
            return refersToItself ? this : targetAfter(this);
        }

        /** The next entry after that one which this one pairs with, or null. Two references say nothing of each other. */
        public @Nullable Entry<V> targetAfter(Entry<V> previous) {
            Entry<V> target = previous.next;
            while (target != null && reference && target.reference && origin != target.origin) {
                target = target.next;
            }
            return target;
        }

        /** That field of the pair that made the vertex, or {@link Fields#MISSING}. */
        public @Nullable Object pairField(String name) {
            return pair == null ? Fields.MISSING : pair.field(name);
        }

        private Key key() {
            return new Key(lookupOnly, vertex.keyMap());
        }

        private void merge(Entry<V> later) {
            @Nullable
            Object[] values = new Object[vertex.vertexSchema().properties().size()];
            for (int i = 0; i < values.length; i++) {
                Object value = VertexAccess.propertyAt(later.vertex, i);
                values[i] = value != null ? value : VertexAccess.propertyAt(vertex, i);
            }
            vertex = VertexAccess.withProperties(vertex, values);
            pair = later.pair != null ? later.pair : pair;
            refersToItself |= origin != later.origin && reference != later.reference;
            reference &= later.reference;
        }
    }
}
