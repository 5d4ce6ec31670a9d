package io.graflo.codegen.bind;

import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Projects whose uncompiled sources are those in {@code src/test/resources/sources}. */
public final class Zoo {
    private static final Path SOURCES = Path.of("src/test/resources/sources");

    private Zoo() {}

    /** A project with that manifest, whose sources are written under the root. */
    public static Project project(Path root, String manifest) {
        Project project =
                Project.of(manifest).module("mapped.helpers", "zoo.Gives").module("mapped.lost", "zoo.Lost");
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name =
                        SOURCES.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
                project.source(root, name, Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return project;
    }
}
