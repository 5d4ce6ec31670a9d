package io.graflo.parquet.internal.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field of the schema, which puts its values together from the levels of its leaves. A leaf's definition level says
 * how many of the optional and repeated fields above it are there, and its repetition level which list goes on.
 */
interface SchemaNode {
    /** The field's next value. */
    @Nullable
    Object read();

    /** The columns under it; there is at least one. */
    List<LeafColumn> leaves();

    /** Whether the field that starts at that definition level is absent. If so, the leaves move past it. */
    static boolean skipsAbsent(List<LeafColumn> leaves, int definition) {
        if (leaves.get(0).definition() >= definition) {
            return false;
        }
        leaves.forEach(LeafColumn::skip);
        return true;
    }

    /** Named fields, as a map. */
    record Struct(int definition, List<String> names, List<SchemaNode> fields, List<LeafColumn> leaves)
            implements SchemaNode {
        @Override
        public @Nullable Object read() {
            if (skipsAbsent(leaves, definition)) {
                return null;
            }
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < names.size(); i++) {
                map.put(names.get(i), fields.get(i).read());
            }
            return map;
        }
    }

    /** A {@code VARIANT}, whose encoded bytes would be of no use as a value. It stops only a run that reads it. */
    record Variant(String name, List<LeafColumn> leaves) implements SchemaNode {
        @Override
        public Object read() {
            throw new UncheckedIOException(new IOException(
                    "column '" + name + "' is a VARIANT, which cannot be read; export it as JSON, or leave it out"));
        }
    }

    /** A repeated field, as a list; null if what holds it, at the definition level {@code holder}, is absent. */
    record Repeated(int holder, int repetition, SchemaNode item, List<LeafColumn> leaves) implements SchemaNode {
        @Override
        public @Nullable List<@Nullable Object> read() {
            if (skipsAbsent(leaves, holder)) {
                return null;
            }
            List<@Nullable Object> items = new ArrayList<>();
            if (!skipsAbsent(leaves, holder + 1)) {
                do {
                    items.add(item.read());
                } while (leaves.get(0).repetition() == repetition);
            }
            return items;
        }
    }

    /** A list of keys and values, as a map. Keys become text. */
    record Entries(Repeated pairs, List<LeafColumn> leaves) implements SchemaNode {
        @Override
        public @Nullable Object read() {
            List<@Nullable Object> entries = pairs.read();
            if (entries == null) {
                return null;
            }
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (Object entry : entries) {
                Iterator<?> parts =
                        ((Map<?, ?>) Objects.requireNonNull(entry)).values().iterator();
                map.put(String.valueOf(parts.next()), parts.hasNext() ? parts.next() : null);
            }
            return map;
        }
    }
}
