package io.graflo.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where benchmarks keep their files: under {@code it/benchmarks/target}, unless output is given another place. */
public final class Folders {
    private Folders() {}

    /** The folder {@code it/benchmarks}. */
    public static Path home() {
        return Path.of(System.getProperty("bench.home", "..")).toAbsolutePath();
    }

    /** A path for output, with nothing at it. */
    public static Path fresh(String name) throws IOException {
        Path path = Files.createDirectories(home().resolve(System.getProperty("bench.work", "target/work")))
                .resolve(name);
        delete(path);
        return path;
    }

    /** A data file, which is written only if an earlier run has not left it. */
    public static Path data(String name, Content content) throws IOException {
        Path file = home().resolve("target/data").resolve(name);
        if (!Files.exists(file)) {
            Path partial = Files.createDirectories(file.resolveSibling("")).resolve("partial");
            try (Writer out = Files.newBufferedWriter(partial)) {
                content.writeTo(out);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    /** The files in a folder and below it, sorted, less those that are hidden. */
    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && !file.getFileName().toString().matches("[._].*"))
                    .sorted()
                    .toList();
        }
    }

    /** Removes a file or folder, if it is there. */
    public static void delete(Path path) throws IOException {
        if (Files.exists(path)) {
            try (Stream<Path> all = Files.walk(path)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    /** What a data file holds. */
    @FunctionalInterface
    public interface Content {
        /** Writes it. */
        void writeTo(Writer out) throws IOException;
    }
}
