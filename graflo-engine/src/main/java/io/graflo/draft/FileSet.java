package io.graflo.draft;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Files that one connector reads.
 *
 * @param folder above any such as {@code year=2031}
 * @param pattern matches the name of each, or its path from the name of its archive on
 */
record FileSet(String name, Path folder, String pattern, boolean partitioned) {
    private static final Pattern ARCHIVE_ENTRY = Pattern.compile("(?i)(.*?\\.zip)(/.*)");
    private static final Pattern NUMBERS = Pattern.compile("\\d+");

    /** The one file that a reader names so. */
    static FileSet single(String file) {
        return of(file, false);
    }

    /** The files whose names differ from this one's only in their numbers, as those of daily exports do. */
    static FileSet numbered(String file) {
        return of(file, true);
    }

    private static FileSet of(String file, boolean anyNumber) {
        Matcher packed = ARCHIVE_ENTRY.matcher(file);
        Path path = Path.of(packed.matches() ? packed.group(1) : file);
        String own = path.getFileName() + (packed.matches() ? packed.group(2) : "");
        Path folder = Objects.requireNonNullElse(path.getParent(), Path.of("."));
        boolean partitioned = false;
        while (String.valueOf(folder.getFileName()).contains("=")) {
            folder = Objects.requireNonNullElse(folder.getParent(), Path.of("."));
            partitioned = true;
        }
        String last = own.substring(own.lastIndexOf('/') + 1);
        String stem = last.replaceFirst("(?i)(\\.snappy)?\\.\\w+(\\.(gz|bz2|zstd?))?$", "");
        String extension = last.substring(stem.length());
        String pattern = escaped(own.substring(0, own.length() - last.length()));
        if (anyNumber && stem.matches("part-\\d.*")) {
            pattern += "part-.*";
            stem = "";
        } else if (anyNumber) {
            pattern += NUMBERS.matcher(escaped(stem)).replaceAll("\\\\d+");
            stem = NUMBERS.matcher(stem).replaceAll("");
        } else {
            pattern += escaped(stem);
        }
        boolean nameless = partitioned || stem.chars().noneMatch(Character::isLetterOrDigit);
        return new FileSet(
                nameless ? String.valueOf(folder.getFileName()) : stem.replaceAll("^[\\W_]+|[-_. ]+$", ""),
                folder,
                "^" + pattern + escaped(extension) + "$",
                partitioned);
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0");
    }

    Connector connector() {
        return new Connector(
                null, List.of(), new Origin.Directory(folder.toString(), pattern, partitioned, Format.DEFAULT), null);
    }

    /** A connector that does not mention subfolders has them named in every summary. */
    String yaml(boolean hasSubfolders) {
        return "sub_path: " + YamlLines.text(folder.toString().replace(File.separatorChar, '/')) + ", regex: "
                + YamlLines.text(pattern) + (partitioned || hasSubfolders ? ", recursive: " + partitioned : "");
    }
}
