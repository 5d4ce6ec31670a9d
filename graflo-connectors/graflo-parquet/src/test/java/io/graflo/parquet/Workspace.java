package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.parquet.fixtures.lake.LakeManifest;
import io.graflo.runtime.Manifest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, with the command line run in it and its datasets stored in {@code lake}. */
public abstract class Workspace {
    @TempDir
    protected Path folder;

    protected Manifest manifest = LakeManifest.INSTANCE;

    /** Writes a file of those lines, in which ' stands for ". */
    protected final void write(String name, String... lines) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, String.join("\n", lines).replace('\'', '"') + "\n");
    }

    /** Runs a command, checks its exit status, and gives all that it printed. */
    protected final String run(int status, String command) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        String line = command.contains("--to") ? command : command + " --to lake";
        int actual = Cli.run(manifest, Map.of(), folder, out, out, line.split(" "));
        assertThat(actual).as(printed.toString(StandardCharsets.UTF_8)).isEqualTo(status);
        return printed.toString(StandardCharsets.UTF_8);
    }

    protected final Path table(String name) {
        return folder.resolve("lake").resolve(name);
    }

    /** The rows of a table, as DuckDB reads its folder. */
    protected final List<String> rows(String name) {
        return Duck.rows(table(name));
    }

    protected final String errors() throws IOException {
        return unzipped(folder.resolve("graflo-errors.jsonl.gz"));
    }

    protected static String unzipped(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
