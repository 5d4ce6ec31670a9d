package io.graflo.runtime.input;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A read-only record whose fields have known positions. */
abstract class Row extends AbstractMap<String, @Nullable Object> {
    /** Not a field of its own, so that a subclass which can derive it stays small. */
    abstract Layout layout();

    abstract @Nullable Object column(int position);

    final Slots slots() {
        return layout().slots();
    }

    final @Nullable Object slot(int slot) {
        int position = layout().positionOfSlot(slot);
        return position < 0 ? Fields.MISSING : column(position);
    }

    @Override
    public final @Nullable Object getOrDefault(Object name, @Nullable Object absent) {
        int position = layout().positionOf(name);
        return position < 0 ? absent : column(position);
    }

    @Override
    public final @Nullable Object get(Object name) {
        return getOrDefault(name, null);
    }

    @Override
    public final boolean containsKey(Object name) {
        return layout().positionOf(name) >= 0;
    }

    @Override
    public final int size() {
        return layout().columns().size();
    }

    @Override
    public final Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        List<String> columns = layout().columns();
        for (int i = 0; i < columns.size(); i++) {
            copy.put(columns.get(i), column(i));
        }
        return Collections.unmodifiableMap(copy).entrySet();
    }
}
