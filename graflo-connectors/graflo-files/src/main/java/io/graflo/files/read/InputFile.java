package io.graflo.files.read;

import io.graflo.spi.Decompressor;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * A file, or a file in a zip archive.
 *
 * @param name as messages have it
 * @param entry its name in the archive, or null
 * @param size its bytes as they are stored
 * @param extension that of its content, in lower case
 * @param compression the extension after that, such as {@code gz}, or null
 */
record InputFile(
        String name,
        Path path,
        @Nullable String entry,
        long size,
        String extension,
        @Nullable String compression) {
    private static final List<String> COMPRESSIONS = List.of("gz", "bz2", "zst", "zstd");

    static InputFile of(String name, Path path) {
        return of(name, path, null, Folders.sizeOf(path), String.valueOf(path.getFileName()));
    }

    /** The extensions are those of the last argument. */
    static InputFile of(String name, Path path, @Nullable String entry, long size, String fileName) {
        String last = extensionOf(fileName);
        return COMPRESSIONS.contains(last)
                ? new InputFile(name, path, entry, size, extensionOf(withoutExtension(fileName)), last)
                : new InputFile(name, path, entry, size, last, null);
    }

    static String extensionOf(String fileName) {
        return fileName.contains(".")
                ? fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
                : "";
    }

    static String withoutExtension(String fileName) {
        return fileName.substring(0, Math.max(0, fileName.lastIndexOf('.')));
    }

    boolean isPacked() {
        return entry != null || compression != null;
    }

    /**
     * What undoes its compression.
     *
     * @throws RunStoppedException if that module is missing
     */
    Decompressor decompressor() {
        if ("gz".equals(compression)) {
            return new GzipDecompressor();
        }
        for (Decompressor decompressor : ServiceLoader.load(Decompressor.class)) {
            if (decompressor.extension().equals("zstd".equals(compression) ? "zst" : compression)) {
                return decompressor;
            }
        }
        throw RunStoppedException.missingModule("reading " + name, "graflo-archives");
    }
}
