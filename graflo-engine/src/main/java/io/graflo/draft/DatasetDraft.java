package io.graflo.draft;

import static io.graflo.draft.YamlLines.text;

import io.graflo.draft.DraftTable.KeyKind;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes tables as datasets. Nested objects are flattened, and a list of them in a row with a key is a dataset too. */
final class DatasetDraft {
    private static final String SEPARATOR = "__";

    private final YamlLines out;
    private final boolean reflects;
    private final Set<String> names = new HashSet<>();
    private final List<String> summary = new ArrayList<>();

    /** {@code reflects} is whether the tables are a database's, which knows their columns. */
    DatasetDraft(YamlLines out, boolean reflects) {
        this.out = out;
        this.reflects = reflects;
    }

    /** Writes the manifest, and gives a line for each dataset. */
    List<String> write(List<DraftTable> sources, List<String> notes) {
        sources.forEach(table -> table.name = ColumnNames.claim(table.sourceName, names));
        out.comment(0, "Each build replaces the stored rows, so a row that is gone from its source goes too.");
        out.line(0, "datasets:");
        for (DraftTable table : sources) {
            List<DraftTable> lists = table.children.stream()
                    .filter(child -> child.listed && table.keyKind == KeyKind.NATURAL)
                    .toList();
            dataset(table, table, List.of(), lists);
            for (DraftTable list : lists) {
                list.name = ColumnNames.claim(list.path(), names);
                // Whatever identifies an item, its row must say whose item it is.
                list.inheritsKey = true;
                dataset(table, list, GraphDraft.inheritedKey(list), List.of());
            }
            if (table.keyKind != KeyKind.NATURAL) {
                notes.add(table.path() + ": it has no key, so its dataset has none");
            }
        }
        out.bindings(sources, table -> "name: " + text(connector(table)));
        return summary;
    }

    private static String connector(DraftTable table) {
        return table.name + "_source";
    }

    private void dataset(
            DraftTable source, DraftTable table, List<GraphDraft.InheritedKey> parentKey, List<DraftTable> apart) {
        out.line(1, "- name: " + text(table.name))
                .line(2, "from: " + text(connector(source)))
                .format(2, source.format);
        Map<String, String> members = new LinkedHashMap<>();
        List<Property> columns = new ArrayList<>();
        for (int i = 0; i < parentKey.size(); i++) {
            columns.add(parentKey.get(i).property());
            members.put(columns.get(i).name(), path(source.key.get(i)));
        }
        boolean flattens = table.children.stream().anyMatch(child -> !child.listed);
        if (flattens || !members.isEmpty()) {
            out.line(2, "pipeline:");
        }
        if (!members.isEmpty()) {
            out.line(
                    3,
                    "- pluck: {path: " + text(path(table.sourceName)) + ", members: " + YamlLines.map(members) + "}");
        }
        if (flattens) {
            out.line(3, "- flatten: {}");
        }
        Map<String, String> remarks = new HashMap<>();
        collect(table, "", apart, columns, remarks);
        if (reflects) {
            out.line(2, "columns: reflect");
        } else {
            out.line(2, "columns:").properties(3, columns, remarks);
        }
        boolean keyed = table.keyKind == KeyKind.NATURAL;
        List<String> key = keyed
                ? Stream.concat(members.keySet().stream(), table.key.stream()).toList()
                : List.of();
        if (keyed && !reflects) {
            out.comment(2, table.keyReason).line(2, "write: {mode: replace, key: " + YamlLines.list(key) + "}");
        }
        summary.add("dataset " + table.name + " " + (keyed ? key : "(no key)"));
    }

    private static void collect(
            DraftTable table,
            String prefix,
            List<DraftTable> apart,
            List<Property> columns,
            Map<String, String> remarks) {
        for (Property column : table.columns.values()) {
            columns.add(new Property(prefix + column.name(), column.type(), column.itemType(), null));
        }
        table.remarks.forEach((column, remark) -> remarks.put(prefix + column, remark));
        for (DraftTable child : table.children) {
            if (!child.listed) {
                collect(child, prefix + child.sourceName + SEPARATOR, apart, columns, remarks);
            } else if (!apart.contains(child)) {
                columns.add(new Property(prefix + child.sourceName, PropertyType.ANY));
            }
        }
    }

    private static String path(String field) {
        return field.matches("[\\w-]+") ? "$." + field : "$['" + field.replaceAll("['\\\\]", "\\\\$0") + "']";
    }
}
