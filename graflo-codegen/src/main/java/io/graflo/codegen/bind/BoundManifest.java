package io.graflo.codegen.bind;

import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.TransformStep;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java behind a manifest's names. Calls and resources are looked up by identity. */
public final class BoundManifest {
    private final IdentityHashMap<Object, BoundFunction> functions;
    private final IdentityHashMap<ResourceModel, InputType> inputs;
    private final List<BoundDataset> datasets;

    BoundManifest(
            IdentityHashMap<Object, BoundFunction> functions,
            IdentityHashMap<ResourceModel, InputType> inputs,
            List<BoundDataset> datasets) {
        this.functions = functions;
        this.inputs = inputs;
        this.datasets = datasets;
    }

    /** The datasets, each after those that it reads. */
    public List<BoundDataset> datasets() {
        return datasets;
    }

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
}
