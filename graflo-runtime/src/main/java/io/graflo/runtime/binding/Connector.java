package io.graflo.runtime.binding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place that records come from.
 *
 * @param resources the resources that read it
 * @param proxy the label that stands for an address and credentials
 */
public record Connector(
        @Nullable String name,
        List<String> resources,
        Origin origin,
        @Nullable String proxy) {}
