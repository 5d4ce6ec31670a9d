package io.graflo.draft;

import static io.graflo.draft.YamlLines.text;

import io.graflo.draft.DraftTable.Reference;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the resource that reads one table: its declared input, and a step for each vertex and edge. */
final class ResourceDraft {
    private final GraphDraft graph;
    private final DraftTable source;
    private final YamlLines out;

    /** The type of each vertex step. Steps of a type that comes twice are told apart by roles. */
    private final List<DraftTable> stepTypes = new ArrayList<>();

    private final Set<String> roles = new HashSet<>();

    /** A vertex step, as an edge step refers to it. */
    private record End(DraftTable type, @Nullable String role) {
        String step() {
            return "vertex: " + text(type.name) + (role == null ? "" : ", role: " + text(role));
        }

        String as(String side) {
            return role == null ? side + ": " + text(type.name) : side + "_role: " + text(role);
        }
    }

    ResourceDraft(GraphDraft graph, DraftTable source, YamlLines out) {
        this.graph = graph;
        this.source = source;
        this.out = out;
        source.withNested().forEach(table -> {
            stepTypes.add(table);
            table.references.forEach(reference -> stepTypes.add(reference.target()));
        });
    }

    void write() {
        out.line(1, "- name: " + text(source.name)).format(2, source.format);
        if (graph.sharesFields(source)) {
            out.line(2, "input: *" + graph.anchor(source));
        } else {
            out.line(2, "input:");
            fields(source, 3);
        }
        if (stepTypes.size() > 1) {
            out.line(2, "infer_edges: false");
        }
        out.line(2, "pipeline:");
        List<Reference> ends = graph.ends(source);
        if (ends.isEmpty()) {
            level(source, 3);
        } else {
            End from = lookup(source, ends.get(0), 3);
            End to = lookup(source, ends.get(1), 3);
            edge(from, to, source.name, match("source", ends.get(0)) + match("target", ends.get(1)), 3);
        }
    }

    private void fields(DraftTable table, int depth) {
        out.properties(depth, table.columns.values(), Map.of());
        for (DraftTable child : table.children) {
            out.line(depth, "- name: " + text(child.sourceName));
            if (child.listed) {
                out.line(depth + 1, "type: LIST");
            }
            out.line(depth + 1, "fields:");
            fields(child, depth + 2);
        }
    }

    private End level(DraftTable table, int depth) {
        End own = end(table, table.parent == null ? "row" : table.sourceName);
        Map<String, String> inherited = new LinkedHashMap<>();
        GraphDraft.inheritedKey(table)
                .forEach(part -> inherited.put(part.property().name(), part.path()));
        out.line(depth, "- {" + own.step() + (inherited.isEmpty() ? "" : ", from: " + YamlLines.map(inherited)) + "}");
        for (Reference reference : table.references) {
            edge(own, lookup(table, reference, depth), graph.relation(reference), match("target", reference), depth);
        }
        for (DraftTable child : table.children) {
            out.line(depth, "- key: " + text(child.sourceName)).line(depth + 1, "pipeline:");
            edge(own, level(child, depth + 2), graph.relation(child), "", depth);
        }
        return own;
    }

    private End lookup(DraftTable table, Reference reference, int depth) {
        DraftTable target = reference.target();
        End end = end(target, graph.relation(reference));
        String first = reference.columns().get(0);
        if (table.column(first).type() == PropertyType.LIST) {
            boolean storedElsewhere = target.connector != null || target.parent != null;
            out.line(
                    depth,
                    "- {key: " + text(first) + ", pipeline: [{" + end.step()
                            + (storedElsewhere ? ", lookup_only: true" : "") + "}]}");
            return end;
        }
        Map<String, String> from = new LinkedHashMap<>();
        for (int i = 0; i < reference.columns().size(); i++) {
            from.put(reference.targetColumns().get(i), reference.columns().get(i));
        }
        out.line(
                depth,
                "- {" + end.step() + ", from: " + YamlLines.map(from)
                        + ", lookup_only: true, extraction_scope: mapped_only}");
        return end;
    }

    private End end(DraftTable type, String role) {
        return new End(type, Collections.frequency(stepTypes, type) > 1 ? ColumnNames.claim(role, roles) : null);
    }

    private static String match(String side, Reference reference) {
        return reference.isByKey()
                ? ""
                : ", " + side + "_match: "
                        + text(GraphDraft.secondaryName(reference.target(), reference.targetColumns()));
    }

    private void edge(End from, End to, String relation, String more, int depth) {
        out.line(
                depth,
                "- {" + from.as("source") + ", " + to.as("target") + ", relation: " + text(relation) + more + "}");
    }
}
