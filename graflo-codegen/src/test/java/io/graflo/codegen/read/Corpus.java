package io.graflo.codegen.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;

/** The manifests of the conformance cases. */
public final class Corpus {
    private Corpus() {}

    /** Those that must build, each once. */
    public static List<String> valid() {
        return manifests("transforms", "functions", "graph-flat", "graph-nested");
    }

    /** Those that must not. */
    public static List<String> invalid() {
        return manifests("invalid-transforms", "invalid-graph");
    }

    private static List<String> manifests(String... files) {
        Set<String> manifests = new LinkedHashSet<>();
        for (String file : files) {
            try (InputStream in = Corpus.class.getResourceAsStream("/conformance/" + file + ".yaml")) {
                new Yaml()
                        .<List<Map<String, Object>>>load(in)
                        .forEach(one -> manifests.add((String) one.get("manifest")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.copyOf(manifests);
    }
}
