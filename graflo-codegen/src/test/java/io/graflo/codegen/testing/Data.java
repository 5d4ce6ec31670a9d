package io.graflo.codegen.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Reads test data. Numbers come as whatever box fits them, as they do from users' parsers. */
public final class Data {
    private Data() {}

    /** A record written as JSON or in YAML's flow style. */
    public static Map<String, Object> record(String text) {
        return new Yaml().load(text);
    }

    /** The cases of a conformance file. */
    public static List<Map<String, Object>> cases(String file) {
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        try {
            return new Yaml(options).load(Files.readString(Path.of("src/test/resources/conformance", file + ".yaml")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
