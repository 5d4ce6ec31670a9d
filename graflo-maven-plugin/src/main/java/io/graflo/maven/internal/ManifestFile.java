package io.graflo.maven.internal;

import io.graflo.codegen.diagnostic.ManifestLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A manifest as it lies on disk. It is read once, so that its digest and its compilation see the same bytes.
 *
 * @param path relative to the project, as diagnostics show it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record ManifestFile(String path, byte[] bytes) {
    /** A character takes three bytes at most, so a longer file is past the compiler's limit in any encoding. */
    static final int MAX_BYTES = 3 * ManifestLimits.FILE + 3;

    /** The manifests under a directory, sorted by path. Hidden files, such as an editor's locks, are left out. */
    static List<ManifestFile> under(Path directory, Path project) throws IOException {
        List<ManifestFile> manifests = new ArrayList<>();
        for (Path file : ProjectFiles.files(directory)) {
            String name = file.getFileName().toString();
            if (!name.startsWith(".") && (name.endsWith(".yaml") || name.endsWith(".yml"))) {
                try (InputStream in = Files.newInputStream(file)) {
                    manifests.add(new ManifestFile(ProjectFiles.relative(project, file), in.readNBytes(MAX_BYTES + 1)));
                }
            }
        }
        manifests.sort(Comparator.comparing(ManifestFile::path));
        return manifests;
    }
}
