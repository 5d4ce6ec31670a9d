package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.read.ForwardingSplitReader;
import io.graflo.read.ReadRequest;
import io.graflo.read.SourceResolver;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.input.Input;
import io.graflo.spi.FileFormat;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.WorkbookReader;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A file, whose format's {@code type} or else its extension picks its reader. */
final class FileSplit implements SourceSplit {
    private static final Map<String, Format.Type> EXTENSIONS = Map.ofEntries(
            Map.entry("csv", Format.Type.CSV),
            Map.entry("tsv", Format.Type.CSV),
            Map.entry("txt", Format.Type.CSV),
            Map.entry("json", Format.Type.JSON),
            Map.entry("jsonl", Format.Type.JSONL),
            Map.entry("ndjson", Format.Type.JSONL),
            Map.entry("xlsx", Format.Type.XLSX),
            Map.entry("xlsm", Format.Type.XLSX),
            Map.entry("parquet", Format.Type.PARQUET));

    static final String ADD_TYPE = ReadRequest.add("type: csv") + ", or json, jsonl, xlsx or parquet";

    /** Text has no zero byte this early on its first line, and most other files do. */
    private static final int OPENING_BYTES = 64;

    private final InputFile file;
    private final Settings settings;
    private final Map<String, String> folderValues;

    /** Null for an extension that names no format, or that only a {@link FileFormat} knows. */
    private final Format.@Nullable Type type;

    /**
     * What holds for all files of a connector and its reader.
     *
     * @param format the connector's over the reader's
     */
    record Settings(Format format, ExpectedColumns expected, ReadLimits limits) {}

    FileSplit(InputFile file, Settings settings, Map<String, String> folderValues) {
        this.file = file;
        this.settings = settings;
        this.folderValues = folderValues;
        type = settings.format().has(Option.TYPE) ? settings.format().type() : EXTENSIONS.get(file.extension());
    }

    boolean hasFormat() {
        return type != null || rowFormat(file.extension()) != null;
    }

    /**
     * Makes sure that the file has a reader.
     *
     * @throws RunStoppedException if it has no format, or a module is missing
     */
    FileSplit readable() {
        if (!hasFormat()) {
            throw new RunStoppedException(name() + ": the extension names no format; "
                    + (file.extension().equals("xls") ? "save the workbook as .xlsx" : ADD_TYPE));
        }
        if (file.compression() != null) {
            file.decompressor();
        }
        if (type == Format.Type.XLSX) {
            workbooks();
        } else if (type == Format.Type.PARQUET && rowFormat("parquet") == null) {
            throw RunStoppedException.missingModule("reading " + name(), "graflo-parquet");
        }
        return this;
    }

    private static @Nullable FileFormat rowFormat(String extension) {
        for (FileFormat format : ServiceLoader.load(FileFormat.class)) {
            if (format.extension().equals(extension)) {
                return format;
            }
        }
        return null;
    }

    private WorkbookReader workbooks() {
        return ServiceLoader.load(WorkbookReader.class)
                .findFirst()
                .orElseThrow(() -> RunStoppedException.missingModule("reading " + name(), "graflo-excel"));
    }

    /** The keys of the format that say nothing of this type of file. An encoding is meant for text alone. */
    List<String> idleKeys() {
        List<String> idle = new ArrayList<>();
        for (Format.Setting setting : settings.format().settings()) {
            if (!applies(setting) && setting.option() != Option.ENCODING) {
                idle.add(setting.option().key());
            }
        }
        return idle;
    }

    private boolean applies(Format.Setting setting) {
        return setting.option().appliesTo(type == null ? Format.Type.PARQUET : type);
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public long size() {
        return file.size();
    }

    @Override
    public SplitReader open(Input input, Format ofReader) throws IOException {
        List<Format.Setting> applying = new ArrayList<>();
        for (Format.Setting setting : settings.format().over(ofReader).settings()) {
            if (applies(setting)) {
                applying.add(setting);
            }
        }
        ReadRequest request = new ReadRequest(input, settings.expected(), new Format(applying), folderValues.keySet());
        boolean text = type == Format.Type.CSV || type == Format.Type.JSON || type == Format.Type.JSONL;
        SplitReader source =
                text ? openText(request) : file.isPacked() ? openUnpacked(request) : open(file.path(), request);
        return folderValues.isEmpty() ? source : new PartitionedSplitReader(source, folderValues);
    }

    private SplitReader openText(ReadRequest request) throws IOException {
        InputBlockReader blocks =
                new InputBlockReader(new TextFile(file, request.format(), settings.limits()), settings.limits());
        try {
            refuseBinary(blocks.peek(OPENING_BYTES));
            if (type == Format.Type.CSV) {
                return new CsvSplitReader(blocks, file.extension().equals("tsv") ? "\t" : ",", request);
            }
            boolean lines = type == Format.Type.JSONL
                    && !request.format().has(Option.RECORDS)
                    && !JsonSplitReader.startsWithArray(blocks);
            return new JsonSplitReader(blocks, lines, request);
        } catch (RuntimeException e) {
            blocks.close();
            if (file.entry() != null && e instanceof BadInputException bad) {
                throw new BadInputException(
                        bad.line(),
                        bad.getMessage() + "; if this file is not data, choose among the archive's files with a"
                                + " connector's regex, such as '\\.zip/.*\\.csv$'",
                        bad.advice());
            }
            throw e;
        }
    }

    private static void refuseBinary(InputBlock start) {
        int end = Math.min(start.end, Math.max(start.lineEnd(InputBlock.START), InputBlock.START + 2));
        if (ByteWords.indexOf(start.bytes, 0, InputBlock.START, end) < Math.min(end, OPENING_BYTES)) {
            throw new BadInputException(
                    1,
                    "the file starts with zero bytes, as text does not; if it is UTF-16 without a byte-order mark, add"
                            + " encoding: UTF-16LE or UTF-16BE; if it is a workbook or Parquet, "
                            + ReadRequest.add("type: xlsx")
                            + " or parquet; if it is packed, add .gz, .zip, .bz2 or .zst to its name",
                    Option.ENCODING.of("UTF-16LE"));
        }
    }

    /** These formats are not read from start to end, so they need a file of their own. */
    private SplitReader openUnpacked(ReadRequest request) throws IOException {
        Path copy = Files.createTempFile("graflo-unpacked-", "." + (type == null ? "data" : type.key()));
        try (InputStream in = new UnpackedBytes(file);
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
            out.flush();
            return new ForwardingSplitReader(open(copy, request)) {
                @Override
                public List<SplitRange> parts(long bytes) {
                    return List.of(SplitRange.WHOLE);
                }

                @Override
                public void close() {
                    super.close();
                    copy.toFile().delete();
                }
            };
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }

    private SplitReader open(Path path, ReadRequest request) throws IOException {
        if (type == Format.Type.XLSX) {
            return SheetSplitReader.open(path, workbooks(), request);
        }
        FileFormat format = Objects.requireNonNull(rowFormat(type == null ? file.extension() : type.key()));
        return SourceResolver.bind(format.open(path), request);
    }
}
