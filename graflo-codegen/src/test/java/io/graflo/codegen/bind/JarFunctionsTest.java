package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import io.graflo.codegen.Compilation;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarFunctionsTest {
    private static final String LIBRARY = """
            package lib;

            import io.graflo.runtime.Default;
            import io.graflo.runtime.Name;

            public final class Pad {
                public record Halves(String left, String right) {}

                /** Left out of the jar, as an optional dependency is. */
                public static class Absent {}

                public static class Derived extends Absent {}

                public static Absent other(Derived derived, java.util.List<Absent> more) {
                    return null;
                }

                @Name("pad")
                public static Halves padded(String text, int minLength, @Name("with") @Default("*") char filler) {
                    return new Halves(text, String.valueOf(filler).repeat(minLength - text.length()));
                }
            }
            """;

    private static final String MANIFEST = """
            resources:
              - name: r
                pipeline:
                  - call: {module: lib.Pad, foo: pad, input: a, output: [a, b], params: {min_length: 3}}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"-g", "-parameters"})
    void readsNamesAndAnnotationsFromClassFiles(String option) throws IOException {
        Resource resource = Project.of(MANIFEST).dependency(jar(option)).build().resource();

        assertThat(resource.transform(Map.of("a", "x"), failure -> {})).isEqualTo(Map.of("a", "x", "b", "**"));
    }

    @Test
    void saysSoWhenAJarHasNoParameterNames() throws IOException {
        assertThat(Project.of(MANIFEST).dependency(jar("-g:none")).diagnostics())
                .contains("has no parameter 'min_length'", "compile it with -parameters", "pad(String, int, char with");
    }

    @Test
    void prefersTheSourceToAStaleClassAndTellsWhichSourcesItRead() throws IOException {
        Path root = folder.resolve("src");
        Compilation generated = Project.of(MANIFEST)
                .source(root, "lib.Pad", LIBRARY.replace("minLength", "width"))
                .source(root, "lib.Other", "package lib; class Other {}")
                .dependency(jar("-g"))
                .generate();

        assertThat(Project.render(generated.diagnostics())).contains("has no parameter 'min_length'");
        assertThat(generated.sourcesRead()).containsExactly(root.resolve("lib/Pad.java"));
    }

    @Test
    void bindsInAModuleWhoseSourcesUseClassesThatAreNotGeneratedYet() {
        String source =
                LIBRARY.replace("public record", "public static void use(com.acme.graph.Later later) {} public record");
        Project project = Project.of(MANIFEST)
                .source(folder, "module-info", "module lib { requires io.graflo.runtime; }")
                .source(folder, "lib.Pad", source);

        assertThat(project.diagnostics()).isEmpty();
    }

    private Path jar(String option) throws IOException {
        Path jar = folder.resolve("lib.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (JavaFileObject file : Compiler.javac()
                    .withOptions(option, "-proc:none")
                    .compile(JavaFileObjects.forSourceString("lib.Pad", LIBRARY))
                    .generatedFiles()) {
                if (file.getName().contains("Absent")) {
                    continue;
                }
                out.putNextEntry(new JarEntry(file.toUri().getPath().replace("/CLASS_OUTPUT/", "")));
                try (InputStream in = file.openInputStream()) {
                    in.transferTo(out);
                }
            }
        }
        return jar;
    }
}
