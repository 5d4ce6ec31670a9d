package io.graflo.codegen.bind;

import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.RowStep;
import io.graflo.runtime.dataset.Output;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dataset with the Java behind it.
 *
 * @param outputs its tables, with the columns that a method's records give them
 * @param steps those of a pipeline, and then the one found by convention
 * @param batches the method of each batch step
 * @param call the method of a derived dataset, and otherwise null
 */
public record BoundDataset(
        DatasetModel model,
        List<Output> outputs,
        List<RowStep> steps,
        Map<RowStep.Batch, TableMethod> batches,
        @Nullable TableMethod call) {
    /** The method of one of its batch steps, in a manifest without errors. */
    public TableMethod method(RowStep.Batch step) {
        return Objects.requireNonNull(batches.get(step), "the step is not bound");
    }

    /** All the methods that it passes tables to. */
    public Stream<TableMethod> methods() {
        return Stream.concat(batches.values().stream(), Stream.ofNullable(call));
    }
}
