package io.graflo.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerMainTest {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private int compile(String resource, String... more) throws IOException {
        Files.writeString(folder.resolve("shop.yaml"), "resources: [" + resource + "]");
        Stream<String> arguments = Stream.of(
                "--package",
                "acme",
                "--out",
                folder.resolve("out").toString(),
                "--class-path",
                System.getProperty("java.class.path"),
                folder.toString());
        return CompilerMain.run(
                new PrintStream(log, true, StandardCharsets.UTF_8),
                Stream.concat(arguments, Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void removesWhatItNoLongerGeneratesAndNothingElse() throws IOException {
        assertThat(compile("{name: old, pipeline: [{vertex: a}]}")).isZero();
        Path own = Files.writeString(folder.resolve("out/acme/shop/Own.java"), "class Own {}");
        assertThat(compile("{name: fresh, pipeline: [{vertex: a}]}")).isZero();
        assertThat(own.getParent().toFile().list())
                .contains("Own.java", "FreshResource.java")
                .doesNotContain("OldResource.java");
    }

    @Test
    void aMistakeWritesNothing() throws IOException {
        assertThat(compile("{name: a, pipelin: []}")).isEqualTo(1);
        assertThat(compile("{name: a, pipeline: []}", "--pakage")).isEqualTo(2);
        assertThat(log.toString(StandardCharsets.UTF_8))
                .contains("shop.yaml:1:23: error [unknown-key]", "--pakage is no option");
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
