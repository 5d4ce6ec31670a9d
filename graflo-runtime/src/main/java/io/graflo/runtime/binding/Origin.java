package io.graflo.runtime.binding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a connector reads. */
public sealed interface Origin permits Origin.Directory, Origin.Singer, Api, Kafka, Rdf, Table {
    /** The module that reads it, which a run names if it finds no source for it. */
    default String artifact() {
        return this instanceof Table ? "graflo-jdbc" : "graflo-files";
    }

    /**
     * The files in {@code subPath} in whose name {@code regex} is found, or all of them without one.
     *
     * @param recursive whether subfolders are read, or null if the manifest does not say
     * @param format its keys win over those of the resource or dataset
     */
    record Directory(
            String subPath,
            @Nullable String regex,
            @Nullable Boolean recursive,
            Format format) implements Origin {
        /** Files of which no more is said. */
        public Directory(String subPath, @Nullable String regex) {
            this(subPath, regex, null, Format.DEFAULT);
        }
    }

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
}
