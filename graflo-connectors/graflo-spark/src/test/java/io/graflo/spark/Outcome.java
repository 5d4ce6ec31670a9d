package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** What a run told its user: a summary or why it stopped, and the error file's entries. */
record Outcome(Summary summary, String stop, List<String> errors) {
    static final String ERRORS = "graflo-errors.jsonl.gz";

    /** Runs, and takes the error file away. */
    static Outcome of(RunOptions options, Function<RunOptions, Summary> run) {
        try {
            Summary summary = run.apply(options);
            return new Outcome(summary, null, takeErrors(options.directory()));
        } catch (RunStoppedException e) {
            return new Outcome(null, e.getMessage(), takeErrors(options.directory()));
        }
    }

    /** Of a traceback only the first line counts, since the rest shows the engine. */
    static List<String> takeErrors(Path folder) {
        Path file = folder.resolve(ERRORS);
        List<String> entries = Files.exists(file) ? lines(file) : List.of();
        file.toFile().delete();
        return entries.stream()
                .map(entry -> entry.replaceAll("\\\\n\\\\tat .*?\",\"location_path\"", "\",\"location_path\""))
                .toList();
    }

    static List<String> lines(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A directory's lines under the names of their types, sorted. Its index must list all files and count right. */
    static List<String> graph(Path directory) {
        Path indexFile = directory.resolve("INDEX.json");
        if (!Files.exists(indexFile)) {
            return List.of();
        }
        Map<?, ?> index = (Map<?, ?>) Json.parse(String.join("\n", lines(indexFile)));
        List<String> all = new ArrayList<>(List.of(String.join("\n", lines(directory.resolve("schema.yaml")))));
        Set<Path> listed =
                new HashSet<>(List.of(indexFile, directory.resolve("schema.yaml"), directory.resolve("KEYS.json")));
        for (String section : List.of("vertices", "edges")) {
            ((Map<?, ?>) index.get(section)).forEach((type, entry) -> {
                int before = all.size();
                for (Object chunk : (List<?>) ((Map<?, ?>) entry).get("chunks")) {
                    listed.add(directory.resolve((String) chunk));
                    lines(directory.resolve((String) chunk)).forEach(line -> all.add(type + " " + line));
                }
                assertThat(((Map<?, ?>) entry).get("record_count")).isEqualTo((long) all.size() - before);
            });
        }
        try (Stream<Path> files = Files.walk(directory)) {
            assertThat(files.filter(Files::isRegularFile).filter(file -> !file.startsWith(directory.resolve("keys"))))
                    .hasSameElementsAs(listed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all.stream().sorted().toList();
    }
}
