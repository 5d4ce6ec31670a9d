package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.loose.LooseManifest;
import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.run.FastGzip;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.input.Views;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder: tests save files in it, run commands there, and look at what these leave. */
abstract class Workspace {
    static final String ERRORS = "graflo-errors.jsonl.gz";
    static final String PLACED = "customer__placed__order";

    final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    record Result(int status, String out, String err) {
        Result is(int expected) {
            assertThat(status).as(out + err).isEqualTo(expected);
            return this;
        }

        /** The summary with single spaces between its columns. */
        String table() {
            return out.replaceAll(" +", " ");
        }
    }

    void save(String name, String text) throws IOException {
        save(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void save(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), bytes);
    }

    /** Saves JSON that is written with ' for ". */
    void saveJson(String name, String... lines) throws IOException {
        save(name, String.join("\n", json(lines)) + "\n");
    }

    static List<String> json(String... lines) {
        return Stream.of(lines).map(line -> line.replace('\'', '"')).toList();
    }

    /** That many rows for the resource orders; customers repeat, under changing names. */
    static String orders(int rows) {
        StringBuilder text = new StringBuilder("id,name,number,total,placed,channel,note\n");
        for (int i = 0; i < rows; i++) {
            text.append(i % 1000)
                    .append(",name ")
                    .append(i)
                    .append(",o")
                    .append(i)
                    .append(",1.50,2031-05-01,web,n\n");
        }
        return text.toString();
    }

    static byte[] gzip(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return FastGzip.member(bytes, 0, bytes.length);
    }

    Result shop(String arguments) {
        return run(ShopManifest.INSTANCE, "ingest --to graph " + arguments);
    }

    Result loose(String arguments) {
        return run(LooseManifest.INSTANCE, "ingest --to graph " + arguments);
    }

    Result run(Manifest manifest, String commandLine) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Cli.run(
                manifest,
                environment,
                folder,
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                commandLine.isEmpty() ? new String[0] : commandLine.split(" "));
        return new Result(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    String text(String name) throws IOException {
        try (InputStream file = Files.newInputStream(folder.resolve(name));
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static Map<String, Object> parse(String json) {
        byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
        return new LinkedHashMap<>(Views.of(JsonValues.parse(bytes, 0, bytes.length, WideFloats.VERBATIM)));
    }

    /** The index's entries for vertices and edges alike. */
    Map<String, Object> index() throws IOException {
        Map<String, Object> index = parse(text("graph/INDEX.json"));
        Map<String, Object> types = new TreeMap<>(Views.of(index.get("vertices")));
        types.putAll(Views.of(index.get("edges")));
        return types;
    }

    List<String> chunks(String type) throws IOException {
        Object entry = index().get(type);
        return entry == null
                ? List.of()
                : ((List<?>) Views.of(entry).get("chunks"))
                        .stream().map(String::valueOf).toList();
    }

    /** The lines that the index lists for a type. */
    List<String> lines(String type) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String chunk : chunks(type)) {
            lines.addAll(text("graph/" + chunk).lines().toList());
        }
        return lines;
    }

    Map<String, List<String>> graph() throws IOException {
        Map<String, List<String>> graph = new TreeMap<>();
        for (String type : index().keySet()) {
            graph.put(type, lines(type));
        }
        return graph;
    }

    /** Every file and folder under the graph's, hidden ones too, with a digest of its bytes. */
    Map<String, UUID> files() throws IOException {
        Map<String, UUID> files = new TreeMap<>();
        Path graph = folder.resolve("graph");
        try (Stream<Path> paths = Files.walk(graph)) {
            for (Path path : paths.toList()) {
                files.put(
                        graph.relativize(path).toString().replace('\\', '/'),
                        UUID.nameUUIDFromBytes(Files.isDirectory(path) ? new byte[0] : Files.readAllBytes(path)));
            }
        }
        return files;
    }

    /** Moves the graph away, so that the next run starts anew. */
    void discardGraph() throws IOException {
        Files.move(folder.resolve("graph"), folder.resolve("old-" + UUID.randomUUID()));
    }

    List<Map<String, Object>> errors() throws IOException {
        return text(ERRORS).lines().map(Workspace::parse).toList();
    }
}
