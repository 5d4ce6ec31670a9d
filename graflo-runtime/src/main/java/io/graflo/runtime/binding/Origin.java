package io.graflo.runtime.binding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a connector reads. */
public sealed interface Origin permits Origin.Directory, Origin.Singer, Origin.Unsupported, Table {
    /** The files directly in {@code subPath} in whose name {@code regex} is found, or all of them without one. */
    record Directory(String subPath, @Nullable String regex) implements Origin {}

    /**
     * One stream of a Singer tap, which only datasets read.
     *
     * @param command the program and its arguments, to which {@code --config} and {@code --state} are added
     * @param config the path of the tap's configuration file; without one, {@code --config} is left out
     * @param catalog the path of its catalog, or {@link #DISCOVER}; without one, {@code --catalog} is left out
     */
    record Singer(
            List<String> command,
            @Nullable String config,
            @Nullable String catalog,
            String stream) implements Origin {
        /** The catalog that stands for the tap's own, with the streams that the manifest reads selected. */
        public static final String DISCOVER = "discover";
    }

    /** A kind that manifests may declare but nothing here reads: {@code API}, {@code SPARQL} or {@code Kafka}. */
    record Unsupported(String kind) implements Origin {}
}
