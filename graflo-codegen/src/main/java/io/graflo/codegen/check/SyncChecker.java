package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.read.FilterDeclaration;
import io.graflo.codegen.read.ManifestGrammar.OwnedEdgeKeys;
import io.graflo.codegen.read.ManifestGrammar.SyncKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a resource's {@code sync} against the schema. */
final class SyncChecker {
    private final SchemaLookup schema;
    private final ErrorReporter findings;
    private final String resource;

    SyncChecker(CheckContext context, String resource) {
        schema = context.catalog();
        findings = context.findings();
        this.resource = resource;
    }

    /** Null if there is none, or it has an error. */
    @Nullable
    SyncModel check(YamlBlock sync) {
        SourceToken owns = sync.get(SyncKeys.OWNS);
        if (owns != null && schema.absent()) {
            findings.report(
                    DiagnosticCode.UNKNOWN_VERTEX,
                    owns.span(),
                    "'sync' finds vertices by their identity, but the manifest has no 'schema' to declare one");
            return null;
        }
        VertexType owner = owns != null && schema.vertices().checkDeclared(owns, "owns")
                ? schema.vertices().get(owns.text())
                : null;
        if (owns == null || owner == null) {
            return null;
        }
        if (owner.identity().mode() == Identity.Mode.BLANK) {
            findings.report(
                    DiagnosticCode.INVALID_SYNC,
                    owns.span(),
                    "vertex " + quote(owner.name()) + " gets random ids, so a later record cannot replace it",
                    "give it an 'identity' or 'hash_identity_properties'");
        }
        List<Sync.OwnedEdge> edges = new ArrayList<>();
        List<SourceSpan> spans = new ArrayList<>();
        for (YamlBlock entry : sync.list(SyncKeys.EDGES)) {
            List<EdgeTypeKey> matching = schema.edges().matching(entry, "edges");
            if (!matching.isEmpty() && entry.isSound()) {
                edges.add(edge(entry, owner, matching));
                spans.add(entry.span());
            }
        }
        FilterDeclaration filter = sync.get(SyncKeys.DELETED_WHEN);
        Map<String, Property> fields = new LinkedHashMap<>();
        if (filter != null) {
            filter.tests()
                    .forEach(test -> fields.put(
                            test.field().text(), new Property(test.field().text(), PropertyType.ANY)));
            new FilterChecker(resource, fields, findings).check(List.of(filter));
        }
        return new SyncModel(
                new Sync(owner.name(), edges, filter != null),
                owns,
                spans,
                filter == null ? null : filter.condition(),
                List.copyOf(fields.keySet()));
    }

    private Sync.OwnedEdge edge(YamlBlock entry, VertexType owner, List<EdgeTypeKey> matching) {
        EdgeTypeKey name = Objects.requireNonNull(EdgeTypeKey.of(entry));
        SourceToken field = entry.get(OwnedEdgeKeys.OWNER_FIELD);
        if (name.source().equals(owner.name()) || name.target().equals(owner.name())) {
            findings.ignored(entry, OwnedEdgeKeys.OWNER_FIELD, "an end of the edge is its owner", "remove it");
            field = null;
        } else if (field == null) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    entry.span(),
                    "neither end of the edge " + name.describe() + " is a " + quote(owner.name())
                            + ", so it needs 'owner_field'",
                    "name the edge's property that holds the owner's identity");
        } else if (owner.identity().fields().size() != 1) {
            findings.report(
                    DiagnosticCode.INVALID_SYNC,
                    field.span(),
                    "'owner_field' holds one value, but the identity of vertex " + quote(owner.name()) + " is "
                            + owner.identity().fields());
        } else {
            for (EdgeType edge : schema.edges().usable(matching::contains)) {
                checkOwnerField(field, edge);
            }
        }
        return new Sync.OwnedEdge(name.source(), name.relation(), name.target(), field == null ? null : field.text());
    }

    private void checkOwnerField(SourceToken field, EdgeType edge) {
        String subject = "the edge " + EdgeTypeKey.of(edge).describe();
        List<String> names = edge.properties().stream().map(Property::name).toList();
        if (!names.contains(field.text())) {
            findings.report(
                    DiagnosticCode.UNKNOWN_PROPERTY,
                    field.span(),
                    "'owner_field' names " + quote(field.text()) + ", but " + subject + " declares no such property",
                    findings.suggest(field.text(), names, "it has"));
        } else if (!edge.keyProperties().contains(field.text())) {
            findings.report(
                    DiagnosticCode.INVALID_SYNC,
                    field.span(),
                    quote(field.text()) + " is not in the identity of " + subject
                            + ", so two owners would share one edge",
                    "add it to the edge's 'identities'");
        }
    }
}
