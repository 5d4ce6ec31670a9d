package io.graflo.codegen;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.diagnostic.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The compiler as a program, for Gradle and any other build that is not Maven's. */
public final class CompilerMain {
    private static final String USAGE = """
            Usage: CompilerMain --package NAME --out FOLDER --class-path PATH [OPTION]... MANIFEST_OR_FOLDER...
              --class-path PATH    what the sources will be compiled with, graflo-runtime included
              --source-path PATH   the folders of Java sources that hold your functions, in UTF-8
              --module NAME=CLASS  the class that stands for a Python module; can be repeated
              --report FOLDER      also writes each manifest's HTML page
              --fail-on-warning
            """;

    private static final List<String> OPTIONS =
            List.of("--package", "--out", "--class-path", "--source-path", "--module", "--report");
    private static final String GENERATED = "// Generated from ";

    private CompilerMain() {}

    /** Exits with 0, with 1 if a manifest has an error, or with 2 if the arguments are wrong. */
    public static void main(String[] args) {
        System.exit(run(System.err, args));
    }

    /** As {@link #main}, in a JVM that goes on. Diagnostics go to {@code log}. */
    public static int run(PrintStream log, String... args) {
        Map<String, String> options = new HashMap<>();
        Map<String, String> modules = new TreeMap<>();
        List<Path> inputs = new ArrayList<>();
        for (int i = 0; i < args.length; i++) {
            if (!args[i].startsWith("--")) {
                inputs.add(Path.of(args[i]));
            } else if (args[i].equals("--fail-on-warning")) {
                options.put(args[i], "");
            } else if (!OPTIONS.contains(args[i]) || i + 1 == args.length) {
                return usage(log, args[i] + " is no option, or lacks its value");
            } else if (args[i].equals("--module")) {
                String[] sides = args[++i].split("=", 2);
                modules.put(sides[0], sides.length > 1 ? sides[1] : "");
            } else {
                options.put(args[i], args[++i]);
            }
        }
        String packageName = options.get("--package");
        String out = options.get("--out");
        if (packageName == null || out == null || !options.containsKey("--class-path") || inputs.isEmpty()) {
            return usage(log, "--package, --out, --class-path and a manifest are required");
        }
        for (String name :
                Stream.concat(Stream.of(packageName), modules.values().stream()).toList()) {
            if (!SourceVersion.isName(name)) {
                return usage(log, "'" + name + "' is not a Java name");
            }
        }
        List<Path> classPath = paths(options.getOrDefault("--class-path", ""));
        CompilerOptions settings = new CompilerOptions(
                packageName,
                modules,
                paths(options.getOrDefault("--source-path", "")),
                classPath,
                StandardCharsets.UTF_8);
        try {
            return compile(read(inputs), settings, Path.of(out), options, log);
        } catch (IOException | UncheckedIOException e) {
            log.println("error: cannot read or write a file: " + e);
            return 1;
        }
    }

    private static int usage(PrintStream log, String problem) {
        log.print("error: " + problem + "\n" + USAGE);
        return 2;
    }

    private static int compile(
            List<SourceFile> manifests,
            CompilerOptions settings,
            Path out,
            Map<String, String> options,
            PrintStream log)
            throws IOException {
        Compilation result = ManifestCompiler.compile(manifests, settings);
        result.diagnostics().forEach(finding -> log.println(DiagnosticRenderer.render(finding)));
        boolean warned = result.diagnostics().stream()
                .anyMatch(finding -> finding.code().severity() == DiagnosticCode.Severity.WARNING);
        if (result.failed() || (warned && options.containsKey("--fail-on-warning"))) {
            return 1;
        }
        Set<Path> written = write(result.sources(), out);
        for (Path file : files(out)) {
            if (!written.contains(file) && file.toString().endsWith(".java") && isGenerated(file)) {
                Files.delete(file);
            }
        }
        String report = options.get("--report");
        if (report != null) {
            write(ManifestCompiler.report(manifests, settings).sources(), Path.of(report));
        }
        return 0;
    }

    private static boolean isGenerated(Path file) throws IOException {
        String first = Files.readString(file, StandardCharsets.ISO_8859_1)
                .lines()
                .findFirst()
                .orElse("");
        return first.startsWith(GENERATED) && first.endsWith("Edit the manifest, not this file.");
    }

    /** A file that has its text already is left alone, so that javac has nothing to do. */
    private static Set<Path> write(List<GeneratedFile> files, Path folder) throws IOException {
        Set<Path> paths = new HashSet<>();
        for (GeneratedFile file : files) {
            Path path = folder.resolve(file.path());
            byte[] bytes = file.content().getBytes(StandardCharsets.US_ASCII);
            if (!Files.exists(path) || !Arrays.equals(Files.readAllBytes(path), bytes)) {
                Files.createDirectories(path.getParent());
                Files.write(path, bytes);
            }
            paths.add(path);
        }
        return paths;
    }

    private static List<SourceFile> read(List<Path> inputs) throws IOException {
        List<SourceFile> manifests = new ArrayList<>();
        for (Path input : inputs) {
            for (Path file : Files.isDirectory(input) ? files(input) : List.of(input)) {
                if (file.equals(input) || String.valueOf(file.getFileName()).matches("[^.].*\\.ya?ml")) {
                    try {
                        manifests.add(new SourceFile(
                                file.toString(), Files.readString(file).replaceFirst("^\uFEFF", "")));
                    } catch (CharacterCodingException e) {
                        throw new IOException(file + " is not valid UTF-8", e);
                    }
                }
            }
        }
        return manifests;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static List<Path> paths(String joined) {
        return Stream.of(joined.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }
}
