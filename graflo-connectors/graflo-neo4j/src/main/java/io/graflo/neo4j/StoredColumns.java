package io.graflo.neo4j;

import io.graflo.runtime.schema.Property;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.MergedRows;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeName;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a new node or relationship of one type gets: the stored names of its properties, and a row's value for each. */
final class StoredColumns {
    private final TypeName type;
    private final @Nullable NodeLabel label;
    private final List<Property> properties;
    private final Consumer<String> notes;
    private final List<String> names = new ArrayList<>();

    /** For each property, the column of its value and that of its exact text; or -1. */
    private final int[] valueColumns;

    private final int[] exactColumns;

    /** @param label null for edges */
    StoredColumns(
            TypeName type,
            StoredType stored,
            @Nullable NodeLabel label,
            List<Property> properties,
            Consumer<String> notes) {
        this.type = type;
        this.label = label;
        this.properties = properties;
        this.notes = notes;
        names.addAll(
                label == null
                        ? List.of(Neo4jEncoding.KEY)
                        : List.of(label.uniqueName(), Neo4jEncoding.CREATED, Neo4jEncoding.LONG_IDENTITY));
        valueColumns = new int[properties.size()];
        exactColumns = new int[properties.size()];
        for (int i = 0; i < properties.size(); i++) {
            String name = properties.get(i).name();
            valueColumns[i] = add(label != null && label.isUnique(name) ? null : stored.nameOf(name));
            exactColumns[i] = add(stored.exactNameOf(name));
        }
    }

    private int add(@Nullable String name) {
        return name != null && names.add(name) ? names.size() - 1 : -1;
    }

    /** The first is that of the property on which it is merged. */
    List<String> names() {
        return names;
    }

    /** The current row's value for each name, or null. */
    @Nullable
    Object[] values(MergedRows row) {
        @Nullable Object[] values = new Object[names.size()];
        values[0] = label != null && label.isKeyedByProperty() ? null : StoredValues.shortKey(key(row, MergedRows.OWN));
        for (int i = 0; i < valueColumns.length; i++) {
            Object value = row.value(i);
            if (value == null) {
                continue;
            }
            String name = properties.get(i).name();
            Object held = Neo4jEncoding.value(value);
            if (valueColumns[i] < 0) {
                values[0] = NodeLabel.indexable(held);
                if (NodeLabel.isLong(held)) {
                    values[2] = held;
                    notes.accept(Neo4jEncoding.longIdentityNote(type.describe(), name));
                }
                continue;
            }
            values[valueColumns[i]] = held;
            if (held instanceof String text && text.startsWith(Neo4jEncoding.JSON)) {
                notes.accept(Neo4jEncoding.jsonNote(type.describe(), name));
            }
            if (exactColumns[i] >= 0) {
                values[exactColumns[i]] = DecimalEncoding.exact(value);
            }
        }
        if (label != null) {
            values[1] = true;
        }
        return values;
    }

    static String key(MergedRows row, int which) {
        ByteBuilder key = row.key(which);
        return new String(key.array(), 0, key.length(), StandardCharsets.UTF_8);
    }
}
