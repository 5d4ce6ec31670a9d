package io.graflo.draft;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.codegen.CompilerMain;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A drafted manifest that has compiled without a warning, and the folder that it runs in. */
final class DraftedProject {
    final Drafter.Draft draft;
    private final Path folder;
    private final Map<String, String> environment;
    private final Manifest manifest;

    DraftedProject(Path folder, String from, boolean datasets) throws Exception {
        this.folder = folder;
        environment = Map.of("GRAFLO_SOURCE_URL", from);
        draft = new Drafter(from, "shop", null, datasets).draft(folder, Map.of());
        Path build = Files.createTempDirectory(folder, "build");
        Path file = Files.writeString(build.resolve("shop.yaml"), draft.manifest());
        String runtime = Path.of(Manifest.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        CompilerMain.run(
                printing(log),
                "--package",
                "acme",
                "--out",
                build.toString(),
                "--class-path",
                runtime,
                file.toString());
        assertThat(log.toString(StandardCharsets.UTF_8)).as(draft.manifest()).isEmpty();
        try (Stream<Path> sources = Files.list(build.resolve("acme/shop"))) {
            String[] arguments = Stream.concat(Stream.of("-proc:none", "-cp", runtime), sources.map(Path::toString))
                    .toArray(String[]::new);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        ClassLoader classes =
                new URLClassLoader(new URL[] {build.toUri().toURL()}, getClass().getClassLoader());
        manifest = (Manifest)
                classes.loadClass("acme.shop.ShopManifest").getField("INSTANCE").get(null);
    }

    private static PrintStream printing(ByteArrayOutputStream log) {
        return new PrintStream(log, true, StandardCharsets.UTF_8);
    }

    /** What a command prints, which must end with that status. */
    String run(int status, String... command) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int actual = Cli.run(manifest, environment, folder, printing(log), printing(log), command);
        assertThat(actual)
                .as("%s%n%s", draft.manifest(), log.toString(StandardCharsets.UTF_8))
                .isEqualTo(status);
        return log.toString(StandardCharsets.UTF_8);
    }

    /** Loads the graph. For each stored type, it gives each vertex's or edge's values, without nulls and generated ids. */
    Map<String, List<String>> ingest(int status) throws IOException {
        run(status, "ingest", "--to", "graph", "--no-gzip");
        return stored();
    }

    Map<String, List<String>> stored() throws IOException {
        Map<String, List<String>> types = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder.resolve("graph"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".jsonl")).toList()) {
                List<String> lines = types.computeIfAbsent(
                        file.getFileName().toString().replaceFirst("\\..*", "").replace("__", " "),
                        unused -> new ArrayList<>());
                Files.readAllLines(file).forEach(line -> lines.add(values(Json.parse(line))));
                lines.sort(null);
            }
        }
        return types;
    }

    static String values(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<?, ?> own = new LinkedHashMap<>(map);
            own.remove("row_id");
            return values(own.values());
        }
        return value instanceof Collection<?> items
                ? items.stream()
                        .filter(item -> item != null && !item.equals(Map.of()))
                        .map(DraftedProject::values)
                        .collect(Collectors.joining("|"))
                : value.toString();
    }
}
