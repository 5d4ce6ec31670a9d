package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ManifestGrammar.IngestionKeys;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.read.ProfileGrammar.ProfileKeys;
import io.graflo.codegen.read.SchemaGrammar.GraphKeys;
import io.graflo.codegen.read.SchemaGrammar.MetadataKeys;
import io.graflo.codegen.read.SchemaGrammar.SchemaKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Schema;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The schema, as steps look things up in it.
 *
 * @param absent whether the manifest surely has no schema
 */
record SchemaLookup(boolean absent, VertexTypes vertices, DeclaredEdges edges, GraphModel graph) {
    private static final Pattern VERSION =
            Pattern.compile("\\d++\\.\\d++\\.\\d++(?:-[0-9A-Za-z.-]++)?(?:\\+[0-9A-Za-z.-]++)?");

    /** Checks the {@code schema} block. */
    static SchemaLookup check(YamlBlock manifest, String defaultName, ErrorReporter findings) {
        YamlBlock block = manifest.block(ManifestKeys.SCHEMA);
        YamlBlock metadata = block.block(SchemaKeys.METADATA);
        SourceToken version = metadata.get(MetadataKeys.VERSION);
        if (version != null && !VERSION.matcher(version.text()).matches()) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    version.span(),
                    "'version' must be a semantic version such as 1.4.0, not " + quote(version.text()));
        }
        YamlBlock graph = block.block(SchemaKeys.GRAPH);
        VertexTypes vertices = new VertexTypes(graph.block(GraphKeys.VERTEX_CONFIG), findings);
        DeclaredEdges edges = new DeclaredEdges(graph.block(GraphKeys.EDGE_CONFIG), vertices, findings);
        YamlBlock profile = block.block(SchemaKeys.DB_PROFILE);

        String onDuplicate = manifest.block(ManifestKeys.INGESTION).text(IngestionKeys.ON_DUPLICATE, "upsert");
        Schema schema = new Schema(
                metadata.text(MetadataKeys.NAME, defaultName),
                vertices.all(),
                edges.usable(),
                Schema.OnDuplicate.valueOf(onDuplicate.toUpperCase(Locale.ROOT)),
                metadata.text(MetadataKeys.VERSION),
                metadata.description(MetadataKeys.DESCRIPTION),
                new ProfileChecker(vertices, edges, findings).check(profile),
                new MergeRuleChecker(findings).check(graph, vertices, edges));
        boolean relationFromData = "tigergraph".equals(profile.text(ProfileKeys.FLAVOR));
        return new SchemaLookup(
                manifest.lacks(ManifestKeys.SCHEMA),
                vertices,
                edges,
                new GraphModel(schema, edges.inverses(), relationFromData));
    }
}
