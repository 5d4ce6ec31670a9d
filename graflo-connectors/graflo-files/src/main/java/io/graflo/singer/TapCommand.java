package io.graflo.singer;

import io.graflo.runtime.binding.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tap, as the connectors of its streams have it in common.
 *
 * @param config the path of its configuration file
 * @param catalog the path of its catalog, or {@link Origin.Singer#DISCOVER}
 */
public record TapCommand(
        List<String> command,
        @Nullable String config,
        @Nullable String catalog) {
    /** The tap of that stream. */
    public static TapCommand of(Origin.Singer stream) {
        return new TapCommand(stream.command(), stream.config(), stream.catalog());
    }
}
