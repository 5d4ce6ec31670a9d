package io.graflo.maven.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one execution hands to the compiler.
 *
 * @param sourcePath the roots of the Java sources in which functions are looked up
 */
record CompilerInputs(
        List<ManifestFile> manifests,
        @Nullable String packageName,
        String groupId,
        Map<String, String> modules,
        List<Path> sourcePath,
        List<Path> classPath,
        Charset encoding) {

    /**
     * Adds all that decides the result, but for the text of Java sources: only the compiler can tell which of those
     * matter. Their names are here, because a new class can hide a dependency's or be found by convention.
     */
    void addTo(InputDigest digest) throws IOException {
        digest.add(packageName + " " + groupId + " " + modules + " " + encoding + " " + Runtime.version());
        for (ManifestFile manifest : manifests) {
            digest.add(manifest.path()).add(manifest.bytes());
        }
        for (Path root : sourcePath) {
            for (Path file : ProjectFiles.files(root)) {
                if (file.toString().endsWith(".java")) {
                    digest.add(file.toString());
                }
            }
        }
        for (Path entry : classPath) {
            digest.addStamps(entry);
        }
    }
}
