package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.runtime.dataset.Output;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table that a dataset stores.
 *
 * @param output its description; where a method returns records, only binding can tell the columns
 * @param columnsKey where {@code columns} is written, or null
 * @param declared the names of the declared columns
 * @param writeColumns the columns that {@code write} names, under the key that names them
 * @param ignored the entries of {@code learn.ignore}
 * @param sound false if an error leaves its columns in doubt
 */
public record TableModel(
        SourceToken name,
        Output output,
        @Nullable SourceSpan columnsKey,
        List<SourceToken> declared,
        Map<String, List<SourceToken>> writeColumns,
        List<RowPath> ignored,
        boolean sound) {}
