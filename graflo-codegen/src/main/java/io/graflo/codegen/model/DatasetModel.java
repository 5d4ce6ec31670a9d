package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Upstream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of {@code datasets}. */
public sealed interface DatasetModel {
    /** Its name. */
    SourceToken name();

    /** The tables that it stores. */
    List<TableModel> tables();

    /** The tables that it reads. */
    List<Source> sources();

    /**
     * A table that a dataset reads.
     *
     * @param parameter its key in {@code inputs}; for {@code from}, the same as {@code table}
     */
    record Source(SourceToken parameter, SourceToken table, Upstream upstream) {}

    /**
     * A pipeline over a connector, or over the one table of {@code sources}.
     *
     * @param steps a step with an error stands as a run of one broken transform
     * @param deletedWhen holds for the records that delete their key
     */
    record Shaped(
            SourceToken name,
            TableModel table,
            @Nullable Connector connector,
            List<Source> sources,
            List<RowStep> steps,
            RowStep.@Nullable Keep deletedWhen,
            Format format)
            implements DatasetModel {
        @Override
        public List<TableModel> tables() {
            return List.of(table);
        }
    }

    /**
     * A method over other datasets.
     *
     * @param function null if an error leaves it, its inputs or its outputs in doubt
     * @param outputsKey where {@code outputs} is written, or null
     */
    record Computed(
            SourceToken name,
            List<TableModel> tables,
            List<Source> sources,
            @Nullable FunctionRef function,
            @Nullable SourceSpan outputsKey)
            implements DatasetModel {}
}
