package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Sync;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource's {@code sync}.
 *
 * @param edgeSpans where each of its edges is written
 * @param fields those of the record that {@code deletedWhen} tests
 */
public record SyncModel(
        Sync sync,
        SourceToken owns,
        List<SourceSpan> edgeSpans,
        @Nullable Condition deletedWhen,
        List<String> fields) {}
