package io.graflo.codegen.testing;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import io.graflo.codegen.Compilation;
import io.graflo.codegen.CompilerOptions;
import io.graflo.codegen.GeneratedFile;
import io.graflo.codegen.ManifestCompiler;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.runtime.Manifest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;

/** A user's project: some manifests, and perhaps Java sources and jars with functions. */
public final class Project {
    /** The package under which each manifest gets its own. */
    public static final String PACKAGE = "com.acme.graph";

    private final List<SourceFile> manifests = new ArrayList<>();
    private final List<JavaFileObject> sources = new ArrayList<>();
    private final List<Path> sourcePath = new ArrayList<>();
    private final List<Path> classPath = new ArrayList<>(List.of(runtime()));
    private final Map<String, String> modules = new HashMap<>();

    /** A project with the one manifest {@code src/main/graflo/example.yaml}. */
    public static Project of(String manifest) {
        return new Project().manifest("example", manifest);
    }

    /** Adds {@code src/main/graflo/NAME.yaml}. */
    public Project manifest(String name, String text) {
        manifests.add(new SourceFile("src/main/graflo/" + name + ".yaml", text));
        return this;
    }

    /** Adds a class of the project's own, written under that source root. */
    public Project source(Path root, String className, String text) {
        Path file = root.resolve(className.replace('.', '/') + ".java");
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!sourcePath.contains(root)) {
            sourcePath.add(root);
        }
        sources.add(JavaFileObjects.forSourceString(className, text));
        return this;
    }

    /** Adds a jar or a folder of classes. */
    public Project dependency(Path path) {
        classPath.add(path);
        return this;
    }

    /** Maps a Python module to a Java class. */
    public Project module(String module, String className) {
        modules.put(module, className);
        return this;
    }

    /** The options with which the project is compiled. */
    public CompilerOptions options() {
        return new CompilerOptions(PACKAGE, modules, sourcePath, classPath, StandardCharsets.UTF_8);
    }

    /** Runs the manifest compiler. */
    public Compilation generate() {
        return ManifestCompiler.compile(manifests, options());
    }

    /** Every diagnostic, as users see it. */
    public String diagnostics() {
        return render(ManifestCompiler.validate(manifests, options()).diagnostics());
    }

    /** The diagnostics, as users see them. */
    public static String render(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(DiagnosticRenderer::render).collect(Collectors.joining("\n"));
    }

    /** Generates, compiles with every lint and doclint check as an error, and loads. */
    public Built build() {
        Compilation generated = generate();
        if (generated.failed()) {
            throw new AssertionError(render(generated.diagnostics()));
        }
        List<JavaFileObject> all = new ArrayList<>(sources);
        for (GeneratedFile file : generated.sources()) {
            all.add(JavaFileObjects.forSourceString(Built.className(file), file.content()));
        }
        com.google.testing.compile.Compilation compiled = Compiler.javac()
                .withClasspath(classPath.stream().map(Path::toFile).toList())
                .withOptions("-Xlint:all", "-Xdoclint:all,-missing", "-Werror", "-proc:none", "-Xmaxerrs", "10")
                .compile(all);
        if (!compiled.diagnostics().isEmpty()) {
            throw new AssertionError("javac says:\n"
                    + compiled.diagnostics().stream().map(Object::toString).collect(Collectors.joining("\n")));
        }
        return new Built(generated, compiled.generatedFiles(), classPath.subList(1, classPath.size()));
    }

    private static Path runtime() {
        try {
            return Path.of(Manifest.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
