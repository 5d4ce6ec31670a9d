package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.SchemaGrammar.EdgeConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The edge types of {@code edge_config}. */
final class DeclaredEdges {

    private static final String INDIRECT = "remove it, and declare the two edges that lead through the other vertex";

    private final VertexTypes vertices;
    private final ErrorReporter findings;
    private final Map<EdgeTypeKey, YamlBlock> blocks = new LinkedHashMap<>();
    private final Map<EdgeTypeKey, EdgeType> usable = new LinkedHashMap<>();
    private final Map<EdgeTypeKey, List<EdgeTypeKey>> byEnds = new HashMap<>();
    private final Map<String, String> inverses;

    private final EdgeIdentities identities;

    private boolean complete;

    DeclaredEdges(YamlBlock config, VertexTypes vertices, ErrorReporter findings) {
        this.vertices = vertices;
        this.findings = findings;
        this.identities = new EdgeIdentities(findings);
        complete = config.knows(EdgeConfigKeys.EDGES);
        config.list(EdgeConfigKeys.EDGES).forEach(this::declare);
        int errors = findings.errors();
        inverses = new RelationChecker(config, findings).check();
        complete &= config.isSound(EdgeConfigKeys.INVERSES) && findings.errors() == errors;
    }

    private void declare(YamlBlock edge) {
        EdgeTypeKey name = EdgeTypeKey.of(edge);
        boolean declared = checkEnds(edge) && name != null;
        List<Property> properties = details(edge, name == null ? "this edge" : "the edge " + name.describe());
        if (!declared || name == null) {
            complete = false;
            return;
        }
        YamlBlock first = blocks.putIfAbsent(name, edge);
        if (first != null) {
            findings.repeated(edge.span(), first.span(), "the edge " + name.describe());
            return;
        }
        byEnds.computeIfAbsent(name.withoutRelation(), key -> new ArrayList<>()).add(name);
        if (vertices.get(name.source()) != null && vertices.get(name.target()) != null) {
            usable.put(
                    name,
                    new EdgeType(
                            name.source(),
                            name.target(),
                            name.relation(),
                            properties,
                            EdgeIdentities.of(edge),
                            false,
                            edge.isFalse(EdgeKeys.DIRECTED),
                            edge.description(EdgeKeys.DESCRIPTION)));
        }
    }

    private boolean checkEnds(YamlBlock edge) {
        boolean declared = true;
        for (BlockKey<SourceToken> key : List.of(EdgeNameKeys.SOURCE, EdgeNameKeys.TARGET)) {
            SourceToken type = edge.get(key);
            declared &= type != null && vertices.checkDeclared(type, key.name());
        }
        return declared;
    }

    /** Checks the keys of an edge other than those that name it, and gives its properties. */
    List<Property> details(YamlBlock edge, String owner) {
        SourceToken by = edge.get(EdgeKeys.BY);
        if (by != null && vertices.checkDeclared(by, "by")) {
            findings.ignored(edge, EdgeKeys.BY, "every edge is direct", INDIRECT);
        } else if ("indirect".equals(edge.text(EdgeKeys.TYPE))) {
            findings.ignored(edge, EdgeKeys.TYPE, "every edge is direct", INDIRECT);
        }
        Map<String, Property> properties = new PropertyChecker(owner, findings).merge(edge.list(EdgeKeys.PROPERTIES));
        identities.check(edge, owner, properties.keySet());
        EdgeIdentities.propertiesOf(edge)
                .forEach(token -> properties.putIfAbsent(token, new Property(token, PropertyType.ANY)));
        if (properties.size() > ManifestLimits.PROPERTIES) {
            findings.report(ManifestLimits.exceeded(edge.span(), owner, ManifestLimits.PROPERTIES, "properties"));
        }
        return List.copyOf(properties.values());
    }

    /** The declared edges that an entry under {@code key} selects; if there is none, that is reported. */
    List<EdgeTypeKey> matching(YamlBlock selector, String key) {
        EdgeTypeKey name = EdgeTypeKey.of(selector);
        if (!checkEnds(selector) || name == null) {
            return List.of();
        }
        List<EdgeTypeKey> between = between(name.source(), name.target());
        List<EdgeTypeKey> found = name.relation() == null ? between : isDeclared(name) ? List.of(name) : List.of();
        if (found.isEmpty() && complete) {
            String hint = name.relation() == null
                    ? null
                    : findings.suggest(name.relation(), relations(between), "between these types the schema declares");
            if (between.isEmpty() && !between(name.target(), name.source()).isEmpty()) {
                hint = "the schema declares an edge in the other direction";
            }
            findings.report(
                    DiagnosticCode.UNKNOWN_EDGE,
                    between.isEmpty() ? selector.span() : selector.valueSpan(EdgeNameKeys.RELATION),
                    quote(key) + " names an edge " + name.describe() + ", which is not declared",
                    hint);
        }
        return found;
    }

    static List<String> relations(List<EdgeTypeKey> edges) {
        return edges.stream()
                .map(EdgeTypeKey::relation)
                .filter(Objects::nonNull)
                .toList();
    }

    List<EdgeTypeKey> between(String source, String target) {
        return byEnds.getOrDefault(new EdgeTypeKey(source, target, null), List.of());
    }

    boolean isDeclared(EdgeTypeKey name) {
        return blocks.containsKey(name);
    }

    /** Whether no error may hide an edge or an inverse. */
    boolean isComplete() {
        return complete;
    }

    /** The edges between types that have no error. */
    List<EdgeType> usable() {
        return List.copyOf(usable.values());
    }

    /** Those of them whose names pass a test. */
    List<EdgeType> usable(Predicate<EdgeTypeKey> test) {
        return usable.entrySet().stream()
                .filter(entry -> test.test(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    EdgeIdentities identities() {
        return identities;
    }

    Map<String, String> inverses() {
        return inverses;
    }
}
