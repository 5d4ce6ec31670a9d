package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.runtime.binding.Bindings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One manifest.
 *
 * @param graph null if there is no {@code schema} block
 * @param namedFunctions those of the named transforms, used or not; a step may still add inputs and parameters
 * @param datasets each after those that it reads
 */
public record ManifestModel(
        SourceFile file,
        String name,
        @Nullable GraphModel graph,
        List<FunctionRef> namedFunctions,
        List<ResourceModel> resources,
        Bindings bindings,
        List<DatasetModel> datasets) {}
