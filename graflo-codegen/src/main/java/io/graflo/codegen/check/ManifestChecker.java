package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.ManifestGrammar.IngestionKeys;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.read.ManifestGrammar.PartKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Bindings;
import java.util.List;

/** The check phase, as far as it needs nothing but the manifest. */
public final class ManifestChecker {
    private ManifestChecker() {}

    /** The model. After errors it leaves out what they touch, so that later checks can still run on the rest. */
    public static ManifestModel check(YamlBlock manifest, Diagnostics diagnostics) {
        ErrorReporter findings = new ErrorReporter(diagnostics);
        YamlBlock ingestion = manifest.block(ManifestKeys.INGESTION);
        SchemaLookup catalog =
                SchemaLookup.check(manifest, manifest.span().file().stem(), findings);
        NamedTransforms transforms = new NamedTransforms(holder(manifest, PartKeys.TRANSFORMS, findings), findings);

        YamlBlock holder = holder(manifest, PartKeys.RESOURCES, findings);
        DeclaredNames resourceNames =
                DeclaredNames.of("resource", holder, PartKeys.RESOURCES, ResourceKeys.NAME, findings);
        CheckContext context =
                new CheckContext(findings, catalog, transforms, ingestion.text(IngestionKeys.ON_AMBIGUOUS, "all"));
        List<ResourceModel> resources = holder.list(PartKeys.RESOURCES).stream()
                .map(resource -> new ResourceChecker(context, resource).check())
                .toList();

        BindingsChecker connectors =
                new BindingsChecker(manifest.block(ManifestKeys.BINDINGS), resourceNames, findings);
        Bindings bindings = connectors.check();
        GraphModel graph = catalog.graph();
        return new ManifestModel(
                manifest.span().file(),
                graph.schema().name(),
                catalog.absent() ? null : graph,
                transforms.functions(),
                resources,
                bindings,
                new DatasetChecker(context, manifest, connectors.connectorNames(), bindings).check(resources));
    }

    /** The block in which a list stands that may be at top level or in {@code ingestion_model}. */
    private static YamlBlock holder(YamlBlock manifest, BlockKey<List<YamlBlock>> key, ErrorReporter findings) {
        YamlBlock ingestion = manifest.block(ManifestKeys.INGESTION);
        if (manifest.has(key) && ingestion.has(key)) {
            if (manifest.knows(key) && ingestion.knows(key)) {
                findings.report(new Diagnostic(
                                DiagnosticCode.DUPLICATE_KEY,
                                manifest.key(key).span(),
                                quote(key.name()) + " stands both at top level and in 'ingestion_model'")
                        .withNote(ingestion.key(key).span(), "it is also written here")
                        .withHint("join the two lists"));
            }
            return ingestion.without(key);
        }
        return ingestion.has(key) || manifest.lacks(key) ? ingestion : manifest;
    }
}
