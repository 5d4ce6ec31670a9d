package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.flow.FieldFlowAnalysis;
import io.graflo.codegen.flow.ReadNames;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.symbol.JavaSymbols;
import java.util.IdentityHashMap;
import java.util.List;

/** Binds a manifest to Java. */
public final class ManifestBinder {
    private ManifestBinder() {}

    /** Reports what can be proved wrong with the manifest's calls and fields. The manifest may have errors already. */
    public static BoundManifest bind(ManifestModel manifest, JavaSymbols symbols, Diagnostics diagnostics) {
        CallBinder calls = new CallBinder(symbols, diagnostics);
        manifest.namedFunctions().forEach(calls::checkEntry);
        DatasetBinder tables = new DatasetBinder(manifest, symbols, calls, diagnostics);
        List<BoundDataset> datasets =
                manifest.datasets().stream().map(tables::bind).toList();
        ThreadSafetyCheck threads = new ThreadSafetyCheck(symbols, diagnostics);
        for (BoundDataset dataset : datasets) {
            dataset.batches()
                    .forEach((step, batch) -> threads.check(
                            batch.owner(),
                            batch.method(),
                            step.function() == null
                                    ? step.place().span()
                                    : step.function().foo().span()));
        }
        ReadNames mentions = new ReadNames(manifest.graph());
        FieldFlowAnalysis flow = new FieldFlowAnalysis(manifest.graph(), mentions, calls, diagnostics);
        IdentityHashMap<ResourceModel, InputType> inputs = new IdentityHashMap<>();
        for (ResourceModel resource : manifest.resources()) {
            InputType input = new InputBinder(symbols, mentions, diagnostics).bind(resource);
            if (input != null) {
                inputs.put(resource, input);
            }
            flow.follow(
                    resource,
                    input != null
                            ? InputShape.of(input)
                            : resource.input() == null ? tables.rowsOf(resource.from()) : null);
        }
        return new BoundManifest(calls.bound(), inputs, datasets);
    }
}
