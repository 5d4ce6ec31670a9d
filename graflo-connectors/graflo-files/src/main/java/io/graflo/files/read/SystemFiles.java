package io.graflo.files.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** What systems and tools leave beside data, and is never input. */
final class SystemFiles {
    private static final Set<String> FILES = Set.of("Thumbs.db", "desktop.ini");
    private static final Set<String> FOLDERS = Set.of("__MACOSX", "_temporary", "_delta_log", "_spark_metadata");

    private SystemFiles() {}

    /** Resource forks, locks of office programs, and such as {@code .DS_Store}, {@code _SUCCESS} and {@code .part.crc}. */
    static boolean isFile(String name) {
        return name.startsWith("._")
                || name.startsWith("~$")
                || name.startsWith(".~")
                || FILES.contains(name)
                || (name.startsWith(".") && (name.endsWith(".crc") || name.lastIndexOf('.') == 0))
                || (name.startsWith("_") && !name.contains("."));
    }

    /** Prose that comes with data, and might parse as a table. */
    static boolean isDocumentation(String path) {
        return path.matches("(?is)(.*/)?((.*[-_ ])?read[-_ ]?me([-_. ][^/]*)?|licen[sc]e|copying)\\.txt");
    }

    /** As {@link #isFile}, for a path in an archive. */
    static boolean isEntry(String path) {
        return Stream.of(path.split("/")).anyMatch(FOLDERS::contains)
                || isFile(path.substring(path.lastIndexOf('/') + 1));
    }

    /** Hidden folders, those of tools, and a run's own target: a folder of datasets, or a graph directory. */
    static boolean isFolder(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.startsWith(".")
                || FOLDERS.contains(name)
                || Files.exists(folder.resolve(".graflo"))
                || (Files.exists(folder.resolve("INDEX.json")) && Files.exists(folder.resolve("schema.yaml")));
    }
}
