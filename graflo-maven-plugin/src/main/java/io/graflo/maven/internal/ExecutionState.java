package io.graflo.maven.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What an execution remembers of its last run. Paths are relative to the project.
 *
 * @param inputs the digest of its inputs; empty, and so never current, while files are being written
 * @param sourcesRead the digest of each Java source that the compiler looked into
 * @param outputs the digest of each file that it wrote
 * @param names the paths of those files under the output directory
 */
record ExecutionState(
        String inputs,
        Map<String, String> sourcesRead,
        Map<String, String> outputs,
        List<String> names,
        List<StoredDiagnostic> warnings) {
    static final ExecutionState NONE = new ExecutionState("", Map.of(), Map.of(), List.of(), List.of());

    private static final String VERSION = "1";

    /** The stored state; {@link #NONE} if it is absent, damaged or of another version. */
    static ExecutionState read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return NONE;
        }
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
            if (!VERSION.equals(stored.getProperty("version"))) {
                return NONE;
            }
            List<StoredDiagnostic> warnings = new ArrayList<>();
            for (int i = 0; stored.containsKey("warning." + i); i++) {
                String[] parts = stored.getProperty("warning." + i).split("\0", 6);
                warnings.add(new StoredDiagnostic(
                        StoredDiagnostic.Severity.valueOf(parts[0]),
                        parts[1],
                        Integer.parseInt(parts[2]),
                        Integer.parseInt(parts[3]),
                        parts[5],
                        parts[4]));
            }
            return new ExecutionState(
                    stored.getProperty("inputs", ""),
                    section(stored, "source."),
                    section(stored, "output."),
                    stored.getProperty("names", "").lines().toList(),
                    warnings);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return NONE;
        }
    }

    private static Map<String, String> section(Properties stored, String prefix) {
        Map<String, String> digests = new TreeMap<>();
        for (String key : stored.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                digests.put(key.substring(prefix.length()), stored.getProperty(key));
            }
        }
        return digests;
    }

    void write(Path file) throws IOException {
        Properties stored = new Properties();
        stored.setProperty("version", VERSION);
        stored.setProperty("inputs", inputs);
        stored.setProperty("names", String.join("\n", names));
        sourcesRead.forEach((path, digest) -> stored.setProperty("source." + path, digest));
        outputs.forEach((path, digest) -> stored.setProperty("output." + path, digest));
        for (int i = 0; i < warnings.size(); i++) {
            StoredDiagnostic warning = warnings.get(i);
            stored.setProperty(
                    "warning." + i,
                    String.join(
                            "\0",
                            warning.severity().name(),
                            warning.path(),
                            Integer.toString(warning.line()),
                            Integer.toString(warning.column()),
                            warning.text(),
                            warning.summary()));
        }
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        try (OutputStream out = Files.newOutputStream(draft)) {
            stored.store(out, null);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Whether a run on inputs with this digest would change nothing. */
    boolean isCurrent(String inputsNow, Path project) throws IOException {
        return inputs.equals(inputsNow) && unchanged(sourcesRead, project) && unchanged(outputs, project);
    }

    private static boolean unchanged(Map<String, String> digests, Path project) throws IOException {
        for (Map.Entry<String, String> file : digests.entrySet()) {
            if (!InputDigest.of(project.resolve(file.getKey())).equals(file.getValue())) {
                return false;
            }
        }
        return true;
    }
}
