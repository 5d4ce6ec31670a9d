package io.graflo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.read.SourceFinder;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissingModuleTest {
    @Test
    void moduleThatIsNotThereIsToBeAdded() {
        assertThat(RunStoppedException.missingModule("reading a.csv", "graflo-files"))
                .hasMessageStartingWith("""
                        reading a.csv needs the dependency io.graflo:graflo-files; add it to the project:
                          <dependency>
                            <groupId>io.graflo</groupId>
                            <artifactId>graflo-files</artifactId>
                            <version>""");
    }

    @Test
    void moduleInAShadedJarHasLostItsServiceFiles(@TempDir Path jar) throws IOException {
        Files.createFile(Files.createDirectories(jar.resolve("META-INF/maven/io.graflo/graflo-files"))
                .resolve("pom.properties"));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader shaded = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Thread.currentThread().setContextClassLoader(shaded);

            assertThatThrownBy(() -> new SourceFinder()
                            .require(new Connector(null, List.of(), new Origin.Directory("in", null), null)))
                    .hasMessageContainingAll("reading in", "io.graflo:graflo-files", "ServicesResourceTransformer");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
