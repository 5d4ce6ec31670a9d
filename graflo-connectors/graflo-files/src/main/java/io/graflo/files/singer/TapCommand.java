package io.graflo.files.singer;

import io.graflo.runtime.binding.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tap, as the connectors of its streams have it in common.
 *
 * @param config the path of its configuration file
 * @param catalog the path of its catalog, or {@link Origin.Singer#DISCOVER}
 */
record TapCommand(
        List<String> command,
        @Nullable String config,
        @Nullable String catalog) {
    /** What older taps call {@code --catalog}. */
    private static final String PROPERTIES = "--properties";

    /** The option that passes the catalog: {@code --properties} if the command ends with that. */
    String catalogOption() {
        return endsWithOption() ? PROPERTIES : "--catalog";
    }

    /** The command without that option. */
    List<String> program() {
        return endsWithOption() ? command.subList(0, command.size() - 1) : command;
    }

    private boolean endsWithOption() {
        return catalog != null && command.get(command.size() - 1).equals(PROPERTIES);
    }
}
