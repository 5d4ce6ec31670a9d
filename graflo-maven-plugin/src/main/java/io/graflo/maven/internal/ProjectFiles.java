package io.graflo.maven.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Listing and naming files. */
final class ProjectFiles {
    private ProjectFiles() {}

    /** The regular files at or under a path, sorted; none if it does not exist. */
    static List<Path> files(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> found = Files.find(
                root,
                Integer.MAX_VALUE,
                (file, attributes) -> attributes.isRegularFile(),
                FileVisitOption.FOLLOW_LINKS)) {
            return found.sorted().toList();
        }
    }

    /** The way from a directory to a file, with {@code /} on every system; the whole path if on another drive. */
    static String relative(Path directory, Path file) {
        Path path = Objects.equals(directory.getRoot(), file.getRoot()) ? directory.relativize(file) : file;
        return path.toString().replace(File.separatorChar, '/');
    }
}
