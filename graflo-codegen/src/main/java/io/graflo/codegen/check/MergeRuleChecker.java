package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.read.SchemaGrammar.EdgeConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.SchemaGrammar.GraphKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.SchemaGrammar.StoredPropertyKeys;
import io.graflo.codegen.read.SchemaGrammar.VertexConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.VertexKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Checks {@code merge} of edge types and properties. */
final class MergeRuleChecker {
    private final ErrorReporter findings;
    private final List<MergeRule> rules = new ArrayList<>();

    MergeRuleChecker(ErrorReporter findings) {
        this.findings = findings;
    }

    List<MergeRule> check(YamlBlock graph, VertexTypes vertices, DeclaredEdges edges) {
        for (YamlBlock block : graph.block(GraphKeys.VERTEX_CONFIG).list(VertexConfigKeys.VERTICES)) {
            VertexType type = vertices.get(block.text(VertexKeys.NAME, ""));
            if (type != null) {
                unions(
                                block.list(VertexKeys.PROPERTIES),
                                type.properties(),
                                type.identity()::hasPart,
                                "leave it out of the identity")
                        .forEach(name -> rules.add(new MergeRule(MergeRule.Kind.UNION, type.name(), null, null, name)));
            }
        }
        for (YamlBlock block : graph.block(GraphKeys.EDGE_CONFIG).list(EdgeConfigKeys.EDGES)) {
            EdgeTypeKey name = EdgeTypeKey.of(block);
            if (name != null) {
                edges.usable(name::equals).forEach(type -> check(block, name, type));
            }
        }
        return List.copyOf(rules);
    }

    private void check(YamlBlock edge, EdgeTypeKey name, EdgeType type) {
        MergeRule.Kind kind =
                MergeRule.Kind.valueOf(edge.text(EdgeKeys.MERGE, "union").toUpperCase(Locale.ROOT));
        if (kind != MergeRule.Kind.UNION) {
            rules.add(new MergeRule(kind, name.source(), name.relation(), name.target(), null));
        }
        unions(
                        edge.list(EdgeKeys.PROPERTIES),
                        type.properties(),
                        type.keyProperties()::contains,
                        "give the edge 'identities' without it, such as [[source, target]]")
                .forEach(property -> rules.add(
                        new MergeRule(MergeRule.Kind.UNION, name.source(), name.relation(), name.target(), property)));
    }

    /** The names of the properties whose lists are joined. */
    private List<String> unions(
            List<YamlBlock> entries, List<Property> properties, Predicate<String> inKey, String hint) {
        List<String> names = new ArrayList<>();
        for (YamlBlock entry : entries) {
            String name = entry.text(PropertyKeys.NAME, "");
            int index = Property.indexOf(properties, name);
            if (index < 0 || !"union".equals(entry.text(StoredPropertyKeys.MERGE))) {
                continue;
            }
            SourceSpan span = entry.valueSpan(StoredPropertyKeys.MERGE);
            if (properties.get(index).type() != PropertyType.LIST) {
                findings.report(
                        DiagnosticCode.TYPE_MISMATCH,
                        span,
                        "'merge: union' joins lists, and property " + quote(name) + " is no LIST",
                        "write 'type: LIST' and an 'item_type'");
            } else if (inKey.test(name)) {
                findings.report(
                        DiagnosticCode.CONFLICTING_KEYS,
                        span,
                        "property " + quote(name) + " is part of the identity, so two lists are never joined",
                        hint);
            } else {
                names.add(name);
            }
        }
        return names;
    }
}
