package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.flow.FieldFlowAnalysis;
import io.graflo.codegen.flow.ReadNames;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.symbol.JavaSymbols;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Java behind a manifest's names. Calls and resources are looked up by identity.
 *
 * @param datasets the datasets, each after those that it reads
 */
public record BoundManifest(
        IdentityHashMap<Object, BoundFunction> functions,
        IdentityHashMap<ResourceModel, InputType> inputs,
        List<BoundDataset> datasets) {

    /** The function of a call, in a manifest without errors. */
    public BoundFunction function(TransformStep.Call call) {
        return Objects.requireNonNull(functions.get(call), "the call is not bound");
    }

    /** The function of a key transform, in a manifest without errors. */
    public BoundFunction function(TransformStep.OnKeys step) {
        return Objects.requireNonNull(functions.get(step), "the step is not bound");
    }

    /** The resource's declared input, or null if it has none. */
    public @Nullable InputType input(ResourceModel resource) {
        return inputs.get(resource);
    }

    /** The classes that calls name, and the first segments of their packages, which no variable may hide. */
    public Set<String> namesInUse() {
        return functions.values().stream()
                .flatMap(BoundFunction::classes)
                .map(type -> type.name().topLevelClassName())
                .flatMap(name -> Stream.of(name.simpleName(), name.packageName().replaceFirst("\\..*", "")))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Reports what can be proved wrong with the manifest's calls and fields. The manifest may have errors already.
     */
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
                    input != null ? input.shape() : resource.input() == null ? tables.rowsOf(resource.from()) : null);
        }
        return new BoundManifest(calls.bound(), inputs, datasets);
    }
}
