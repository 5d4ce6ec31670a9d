package io.graflo.draft;

import static io.graflo.draft.YamlLines.list;
import static io.graflo.draft.YamlLines.text;

import io.graflo.draft.DraftTable.KeyKind;
import io.graflo.draft.DraftTable.Reference;
import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Writes tables as a schema: vertex types, and an edge type for each reference, link table and nested field. */
final class GraphDraft {
    private final List<DraftTable> sources;
    private final List<DraftTable> tables;

    /** Each reference, with the table that has it. */
    private final Map<Reference, DraftTable> references = new LinkedHashMap<>();

    private final Map<Reference, String> relations = new HashMap<>();
    private final Map<DraftTable, String> nestedRelations = new HashMap<>();

    /** A property that holds a part of an ancestor's key, and the path by which a step reads that. */
    record InheritedKey(Property property, String path) {}

    GraphDraft(List<DraftTable> sources) {
        this.sources = sources;
        List<DraftTable> read = sources.stream().flatMap(DraftTable::withNested).toList();
        read.forEach(table -> table.references.forEach(reference -> references.put(reference, table)));
        tables = Stream.of(
                        sources.stream(),
                        read.stream(),
                        references.keySet().stream().map(Reference::target))
                .flatMap(some -> some)
                .distinct()
                .toList();
        Set<String> names = new HashSet<>();
        for (DraftTable table : tables) {
            boolean shared = tables.stream()
                            .filter(other -> other.sourceName.equalsIgnoreCase(table.sourceName))
                            .count()
                    > 1;
            table.name = ColumnNames.claim(
                    shared && table.parent != null
                            ? table.parent.sourceName + "_" + table.sourceName
                            : table.sourceName,
                    names);
            Set<String> own = new HashSet<>();
            table.children.forEach(child -> nestedRelations.put(child, ColumnNames.claim(child.sourceName, own)));
            for (Reference reference : table.references) {
                String word = ColumnNames.relation(reference.columns(), reference.targetColumns());
                relations.put(reference, ColumnNames.claim(word.isEmpty() ? reference.target().sourceName : word, own));
            }
        }
    }

    String relation(Reference reference) {
        return Objects.requireNonNull(relations.get(reference));
    }

    String relation(DraftTable nested) {
        return Objects.requireNonNull(nestedRelations.get(nested));
    }

    /** The two foreign keys that are the table's whole key, if it is an edge type. No edge can end at an edge. */
    List<Reference> ends(DraftTable table) {
        List<Reference> inKey = table.references.stream()
                .filter(reference -> table.key.containsAll(reference.columns()))
                .toList();
        List<Reference> widest = inKey.stream()
                .filter(reference -> inKey.stream()
                        .noneMatch(other ->
                                other.columns().size() > reference.columns().size()
                                        && other.columns().containsAll(reference.columns())))
                .toList();
        boolean isLink = widest.size() == 2
                && widest.stream().allMatch(end -> end.columns().size() < table.key.size())
                && widest.stream()
                                .flatMap(end -> end.columns().stream())
                                .distinct()
                                .count()
                        == table.key.size()
                && table.parent == null
                && table.children.isEmpty()
                && references.keySet().stream()
                        .noneMatch(reference -> reference.target().equals(table));
        return isLink ? widest : List.of();
    }

    static List<InheritedKey> inheritedKey(DraftTable table) {
        List<InheritedKey> parts = new ArrayList<>();
        DraftTable parent = table.parent;
        if (parent != null && table.inheritsKey) {
            inheritedKey(parent).forEach(part -> parts.add(new InheritedKey(part.property(), "../" + part.path())));
            for (String column : parent.key) {
                boolean telling = ColumnNames.isIdentifier(column)
                        && !ColumnNames.isOwnId(column, "")
                        && !table.columns.containsKey(column);
                String name = telling ? column : parent.name + "_" + column;
                String step =
                        column.matches("[^.\\[\\]]+") ? column : "['" + column.replaceAll("['\\\\]", "\\\\$0") + "']";
                parts.add(new InheritedKey(
                        new Property(name, parent.column(column).type()), "../" + step));
            }
        }
        Set<String> taken = new HashSet<>(table.columns.keySet());
        parts.replaceAll(part -> new InheritedKey(
                new Property(
                        free(part.property().name(), taken), part.property().type()),
                part.path()));
        return parts;
    }

    private static String free(String name, Set<String> taken) {
        return taken.add(name) ? name : free("parent_" + name, taken);
    }

    /** Whether the list of its properties also declares its input, so that YAML can name it once. */
    boolean sharesFields(DraftTable table) {
        return table.connector != null
                && table.children.isEmpty()
                && ends(table).isEmpty();
    }

    String anchor(DraftTable table) {
        return table.name.matches("\\w+") ? table.name + "_fields" : "fields_" + tables.indexOf(table);
    }

    /** Writes the manifest, and gives a line for each type. */
    List<String> write(String name, YamlLines out, List<String> notes) {
        List<String> summary = new ArrayList<>();
        Map<String, List<String>> keyless = new LinkedHashMap<>();
        out.line(0, "schema:").line(1, "metadata: {name: " + text(name) + "}").line(1, "graph:");
        out.line(2, "vertex_config:").line(3, "vertices:");
        for (DraftTable table : tables) {
            if (ends(table).isEmpty()) {
                summary.add("vertex " + table.name + " " + vertex(table, out));
                if (table.keyKind != KeyKind.NATURAL) {
                    keyless.computeIfAbsent(String.valueOf(table.keyReason), unused -> new ArrayList<>())
                            .add(table.name);
                }
            }
        }
        keyless.forEach((reason, types) -> notes.add(String.join(", ", types) + ": " + reason));
        if (!references.isEmpty() || !nestedRelations.isEmpty()) {
            out.line(2, "edge_config:").line(3, "edges:");
            tables.forEach(table -> edges(table, out, summary, notes));
        }
        out.line(0, "").line(0, "resources:");
        sources.forEach(table -> new ResourceDraft(this, table, out).write());
        out.bindings(sources, table -> "resource_name: " + text(table.name));
        return summary;
    }

    /** Gives its key, for the summary. */
    private String vertex(DraftTable table, YamlLines out) {
        List<Property> properties = new ArrayList<>();
        inheritedKey(table).forEach(part -> properties.add(part.property()));
        List<String> key = Stream.concat(properties.stream().map(Property::name), table.key.stream())
                .toList();
        properties.addAll(table.columns.values());
        out.line(4, "- name: " + text(table.name));
        if (!properties.isEmpty()) {
            out.line(5, "properties:" + (sharesFields(table) ? " &" + anchor(table) : ""));
            out.properties(6, properties, table.remarks);
        }
        List<String> names = properties.stream().map(Property::name).toList();
        out.comment(5, table.keyReason);
        out.line(
                5,
                "identity: "
                        + list(table.keyKind == KeyKind.NATURAL ? key : List.of(free("row_id", new HashSet<>(names)))));
        if (table.keyKind != KeyKind.NATURAL) {
            out.line(5, table.keyKind == KeyKind.BLANK ? "blank: true" : "hash_identity_properties: " + list(names));
        }
        if (!table.uniqueKeys.isEmpty()) {
            out.line(5, "secondary_identities:");
            table.uniqueKeys.forEach(unique ->
                    out.line(6, "- {name: " + text(secondaryName(table, unique)) + ", fields: " + list(unique) + "}"));
        }
        partialReferences(table, out);
        return table.keyKind == KeyKind.NATURAL ? key.toString() : "(no key)";
    }

    static String secondaryName(DraftTable table, List<String> columns) {
        return "by_"
                + String.join(
                        "_",
                        table.uniqueKeys.stream()
                                .filter(unique -> Set.copyOf(unique).equals(Set.copyOf(columns)))
                                .findFirst()
                                .orElseThrow());
    }

    /** An identity that is partly null would be looked up, and not found. */
    private void partialReferences(DraftTable table, YamlLines out) {
        Set<String> optional = new LinkedHashSet<>();
        references.forEach((reference, owner) -> {
            for (int i = 0; i < reference.columns().size(); i++) {
                if (reference.target().equals(table)
                        && table.key.size() > 1
                        && reference.isByKey()
                        && owner.nullable.contains(reference.columns().get(i))) {
                    optional.add(reference.targetColumns().get(i));
                }
            }
        });
        if (!optional.isEmpty()) {
            out.comment(5, "a foreign key with a null part refers to nothing").line(5, "filters:");
            optional.forEach(part -> out.line(6, "- {field: " + text(part) + ", cmp_operator: IS_NOT_NULL}"));
        }
    }

    private void edges(DraftTable table, YamlLines out, List<String> summary, List<String> notes) {
        List<Reference> ends = ends(table);
        if (ends.isEmpty()) {
            for (Reference reference : table.references) {
                out.comment(4, reference.reason());
                out.line(4, "- {" + edge(table, relation(reference), reference.target(), summary) + "}");
            }
            table.children.forEach(child -> out.line(4, "- {" + edge(table, relation(child), child, summary) + "}"));
            return;
        }
        out.comment(4, "the key of " + table.path() + " is just two foreign keys, so each row is an edge")
                .comment(4, table.keyReason);
        ends.forEach(end -> out.comment(4, end.reason()));
        out.line(
                4,
                "- "
                        + edge(ends.get(0).target(), table.name, ends.get(1).target(), summary)
                                .replace(", ", "\n          "));
        out.line(5, "identities: [[source, target]]");
        List<Property> others = table.columns.values().stream()
                .filter(column -> !table.key.contains(column.name()))
                .toList();
        if (!others.isEmpty()) {
            out.line(5, "properties:").properties(6, others, table.remarks);
        }
        table.references.stream()
                .filter(reference -> !table.key.containsAll(reference.columns()))
                .forEach(reference -> notes.add(table.path() + ": " + String.join(", ", reference.columns())
                        + " refers to " + reference.target().path()
                        + ", but stays a property, since an edge has only two ends"));
    }

    private static String edge(DraftTable source, String relation, DraftTable target, List<String> summary) {
        summary.add("edge   " + source.name + " -[" + relation + "]-> " + target.name);
        return "source: " + text(source.name) + ", target: " + text(target.name) + ", relation: " + text(relation);
    }
}
