package io.graflo.codegen.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the compiler in a second JVM, which has other hash codes, another locale and no desktop module. */
class OtherMachineTest {
    @Test
    void givesTheSameBytesAndCompilesWithoutTheLayoutLibrary(@TempDir Path folder) throws Exception {
        Path classes = folder.resolve("classes.txt");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:hashCode=0",
                        "-Xlog:class+load:file=" + classes.getFileName(),
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Duser.timezone=Asia/Kathmandu",
                        "-Dfile.encoding=ISO-8859-9",
                        "--limit-modules=jdk.compiler,jdk.zipfs,java.xml,java.logging,java.sql,jdk.localedata",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        Rendered.fixture("shop.yaml"),
                        Rendered.schema(30, 0, 1, 7))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);

        assertThat(output).isEqualTo(Child.pages(Rendered.fixture("shop.yaml"), Rendered.schema(30, 0, 1, 7)));
        String loaded = Files.readString(classes, StandardCharsets.ISO_8859_1);
        assertThat(loaded.indexOf("org.eclipse.")).isGreaterThan(loaded.indexOf(ManifestReport.class.getName() + " "));
    }

    /** Compiles the manifests that are its arguments, and then prints their reports. */
    static final class Child {
        private Child() {}

        public static void main(String[] manifests) {
            Project.of(manifests[0]).generate();
            System.out.print(pages(manifests));
        }

        static String pages(String... manifests) {
            return Arrays.stream(manifests)
                    .map(text -> Rendered.of(text).html())
                    .collect(Collectors.joining());
        }
    }
}
