package io.graflo.run;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Failure;
import io.graflo.spi.RunStoppedException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The gzipped JSON Lines file that failed records go to. It is made when the first one comes, for its owner alone. */
public final class ErrorFile {
    private static final int MEMBER_BYTES = 1 << 20;
    private static final int TRACEBACK_LENGTH = 16_384;

    private final Path path;
    private final @Nullable List<String> previewKeys;
    private final int previewMaxBytes;

    /** The file that the options name. */
    public ErrorFile(RunOptions options) {
        path = options.directory().resolve(options.errorFile());
        previewKeys = options.previewKeys();
        previewMaxBytes = options.previewMaxBytes();
    }

    /** Appends whole gzip members, so that the file stays readable if the run is killed later. */
    public void append(List<FailedRecord> failures) {
        JsonBuffer lines = new JsonBuffer();
        for (int i = 0; i < failures.size(); i++) {
            lines.value(entry(failures.get(i)));
            lines.raw('\n');
            if (lines.length() >= MEMBER_BYTES || i == failures.size() - 1) {
                write(lines);
                lines.clear();
            }
        }
    }

    private void write(JsonBuffer lines) {
        try {
            makePrivate();
            try (OutputStream out = new FileOutputStream(path.toFile(), true)) {
                out.write(Gzip.member(lines.bytes(), 0, lines.length()));
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write the error file " + path, e);
        }
    }

    private void makePrivate() throws IOException {
        Path folder = path.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
            if (!Files.exists(path)) {
                Files.createFile(path, PosixFilePermissions.asFileAttribute(ownerOnly));
            } else if (Files.isRegularFile(path)) {
                Files.setPosixFilePermissions(path, ownerOnly);
            }
        }
    }

    private Map<String, @Nullable Object> entry(FailedRecord failed) {
        Failure failure = failed.failure();
        boolean rejected = failure.kind() == Failure.Kind.DOCUMENT;
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("resource_name", failure.resource());
        entry.put("doc_index", failed.index());
        entry.put("source", failed.source());
        entry.put("line", failed.line() > 0 ? failed.line() : null);
        entry.put("failure_kind", failure.kind().name().toLowerCase(Locale.ROOT));
        entry.put("exception_type", exceptionType(failure));
        entry.put("message", failed.message());
        entry.put("traceback", traceback(failure.exception()));
        entry.put("doc_preview", preview(failed.record()));
        entry.put("location_path", rejected ? null : failure.path());
        entry.put("transform_label", rejected ? null : failure.label());
        entry.put("nulled_fields", rejected ? null : failure.nulledFields());
        return entry;
    }

    static String exceptionType(Failure failure) {
        Throwable exception = failure.exception();
        if (exception != null) {
            return exception instanceof PackedFailures.Remote remote
                    ? remote.type
                    : exception.getClass().getName();
        }
        return switch (failure.kind()) {
            case DOCUMENT -> "RecordRejected";
            case TRANSFORM -> "TransformFailed";
            case CONVERSION -> "ConversionFailed";
            case LOOKUP -> "EndNotFound";
        };
    }

    static String traceback(@Nullable Throwable exception) {
        if (exception == null) {
            return "";
        }
        if (exception instanceof PackedFailures.Remote remote) {
            return remote.traceback;
        }
        StringWriter text = new StringWriter();
        exception.printStackTrace(new PrintWriter(text));
        return text.getBuffer().substring(0, Math.min(text.getBuffer().length(), TRACEBACK_LENGTH));
    }

    private @Nullable Object preview(@Nullable Object record) {
        Object kept = record;
        if (previewKeys != null) {
            // Of a record that has no fields nothing is kept, since its text may hold what the keys are to hide.
            Map<Object, @Nullable Object> fields =
                    new LinkedHashMap<>(record instanceof Map<?, ?> map ? map : Map.of());
            fields.keySet().retainAll(previewKeys);
            kept = fields;
        }
        if (previewMaxBytes == Integer.MAX_VALUE) {
            return kept;
        }
        byte[] text = JsonBuffer.text(kept).getBytes(StandardCharsets.UTF_8);
        if (text.length <= previewMaxBytes) {
            return kept;
        }
        int cut = previewMaxBytes;
        while ((text[cut] & 0xc0) == 0x80) {
            cut--;
        }
        return new String(text, 0, cut, StandardCharsets.UTF_8) + "...(doc preview truncated)";
    }
}
