package io.graflo.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.FileFormat;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A file, whose extension picks its format. */
final class FileFeed implements Feed {
    static final String KNOWN = ".csv, .tsv, .txt, .json, .jsonl and .ndjson, each also with .gz, and .parquet";

    private static final List<String> TEXT = List.of("csv", "tsv", "txt", "json", "jsonl", "ndjson");
    private static final String GZIP = ".gz";

    private final String name;
    private final Path path;
    private final ReadLimits limits;
    private final ExpectedColumns expected;
    private final boolean gzipped;
    private final String extension;
    private final @Nullable FileFormat format;

    FileFeed(String name, Path path, ReadLimits limits, ExpectedColumns expected) {
        this.expected = expected;
        this.name = name;
        this.path = path;
        this.limits = limits;
        String file = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        gzipped = file.endsWith(GZIP);
        String unpacked = gzipped ? file.substring(0, file.length() - GZIP.length()) : file;
        extension = unpacked.contains(".") ? unpacked.substring(unpacked.lastIndexOf('.') + 1) : "";
        format = TEXT.contains(extension) ? null : formatOf(name, extension, gzipped);
    }

    private static @Nullable FileFormat formatOf(String name, String extension, boolean gzipped) {
        for (FileFormat format : ServiceLoader.load(FileFormat.class)) {
            if (format.extension().equals(extension)) {
                if (gzipped) {
                    throw new RunStoppedException(name + ": unpack the file first; only text is read gzipped");
                }
                return format;
            }
        }
        if (extension.equals("parquet")) {
            throw RunStoppedException.missingModule("reading " + name, "graflo-parquet");
        }
        return null;
    }

    boolean hasFormat() {
        return format != null || TEXT.contains(extension);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return path.toFile().length();
    }

    @Override
    public RecordSource open(Input input, Format declared) throws IOException {
        if (format != null) {
            return Feeds.bind(name, format.open(path), input, expected);
        }
        BlockReader blocks = blocks(declared.charset());
        try {
            return switch (extension) {
                case "json" -> new JsonSource(name, blocks, false, input);
                case "jsonl", "ndjson" -> new JsonSource(name, blocks, !JsonSource.startsWithArray(blocks), input);
                default -> new CsvSource(name, blocks, extension.equals("tsv") ? '\t' : ',', input, expected);
            };
        } catch (RuntimeException e) {
            blocks.close();
            throw e;
        }
    }

    BlockReader blocks(Charset encoding) throws IOException {
        return new BlockReader(new TextFile(path, gzipped, encoding), limits);
    }
}
