package io.graflo.run;

import io.graflo.errorfile.ErrorEntry;
import io.graflo.errorfile.GzipAppender;
import io.graflo.errorfile.RecordPreview;
import io.graflo.json.JsonBuffer;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The gzipped JSON Lines file that failed records go to, a line for each. It is made when the first one comes. */
public final class ErrorFile {
    private static final int MEMBER_BYTES = 1 << 20;

    private final Path path;
    private final GzipAppender file;
    private final @Nullable List<String> previewKeys;
    private final int previewMaxBytes;

    /** The file that the options name. */
    public ErrorFile(RunOptions options) {
        if (RemoteFiles.isRemote(options.errorFile().toString())) {
            throw new RunStoppedException("the error file is appended to, so it cannot be in a bucket");
        }
        path = options.directory().resolve(options.errorFile());
        file = new GzipAppender(path, text -> FastGzip.member(text, 0, text.length));
        previewKeys = options.previewKeys();
        previewMaxBytes = options.previewMaxBytes();
    }

    /** Appends an entry for each record. The failures of one record follow each other. */
    public void append(List<FailedRecord> failures, ToLongFunction<FailedRecord> loads) {
        JsonBuffer lines = new JsonBuffer();
        for (List<FailedRecord> ofRecord : FailedRecord.byRecord(failures)) {
            lines.value(entry(ofRecord, loads.applyAsLong(ofRecord.get(0))).toJson());
            lines.raw('\n');
            if (lines.length() >= MEMBER_BYTES) {
                write(lines);
            }
        }
        if (lines.length() > 0) {
            write(lines);
        }
    }

    private void write(JsonBuffer lines) {
        try {
            file.append(lines.toBytes());
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write the error file " + path, e);
        }
        lines.clear();
    }

    private ErrorEntry entry(List<FailedRecord> ofRecord, long load) {
        FailedRecord first = ofRecord.get(0);
        RecordPreview preview = RecordPreview.of(first.record());
        preview = previewKeys == null ? preview : preview.withKeys(previewKeys);
        preview = previewMaxBytes == Integer.MAX_VALUE ? preview : preview.withMaxBytes(previewMaxBytes);
        return new ErrorEntry(
                first.failure().resource(),
                first.source(),
                first.index(),
                first.line(),
                first.typing(),
                first.locale(),
                preview,
                ListedFailures.causes(ListedFailures.of(ofRecord)),
                ofRecord.stream().mapToLong(FailedRecord::count).sum(),
                load);
    }
}
