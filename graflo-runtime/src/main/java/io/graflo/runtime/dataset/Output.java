package io.graflo.runtime.dataset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table that a dataset stores.
 *
 * @param name the name of its table or folder, by which {@link Upstream#table} and resources refer to it
 * @param id identifies what is stored when the name changes; the name, unless the manifest gives one
 */
public record Output(
        String name, String id, @Nullable String description, List<String> tags, Columns columns, Write write) {}
