package io.graflo.run;

import io.graflo.errorfile.RecordPreview;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.Failure;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Failed records as bytes, with all that the summary and the error file say of them, for a run in several JVMs. */
public final class PackedFailures {
    private PackedFailures() {}

    /** Packs each record once, with its failures, into pages of about that many bytes. */
    public static void pack(List<FailedRecord> failures, int pageBytes, Consumer<byte[]> pages) {
        JsonBuffer page = new JsonBuffer();
        for (List<FailedRecord> ofRecord : FailedRecord.byRecord(failures)) {
            packRecord(ofRecord, page);
            if (page.length() >= pageBytes) {
                pages.accept(page.toBytes());
                page.clear();
            }
        }
        if (page.length() > 0) {
            pages.accept(page.toBytes());
        }
    }

    private static void packRecord(List<FailedRecord> ofRecord, JsonBuffer out) {
        FailedRecord first = ofRecord.get(0);
        RecordPreview preview = RecordPreview.of(first.record());
        out.value(Arrays.asList(
                first.source(),
                first.index(),
                first.line(),
                first.typing().name(),
                first.locale(),
                preview.json(),
                preview.types(),
                preview.limited(),
                ListedFailures.of(ofRecord).stream().map(PackedFailures::parts).toList()));
    }

    private static List<Object> parts(FailedRecord failed) {
        Failure failure = failed.failure();
        return List.of(
                failure.kind().name(),
                failure.resource(),
                failure.label(),
                failure.path(),
                failure.nulledFields(),
                ListedFailures.message(failed),
                ListedFailures.exceptionType(failure),
                ListedFailures.traceback(failure.exception()),
                failed.count());
    }

    /** The failures in those bytes, where that many records of their source came before the first counted. */
    public static List<FailedRecord> unpack(byte[] bytes, long recordsBefore) {
        List<FailedRecord> all = new ArrayList<>();
        JsonValues.parseAll(
                bytes, bytes.length, WideFloats.VERBATIM, record -> unpack((List<?>) record, recordsBefore, all));
        return all;
    }

    private static void unpack(List<?> record, long recordsBefore, List<FailedRecord> all) {
        RecordPreview preview = new RecordPreview(record.get(5), record.get(6), (Boolean) record.get(7));
        for (Object failure : (List<?>) record.get(8)) {
            List<?> parts = (List<?>) failure;
            all.add(new FailedRecord(
                    (String) record.get(0),
                    recordsBefore + (Long) record.get(1),
                    (Long) record.get(2),
                    ValueTyping.valueOf((String) record.get(3)),
                    (String) record.get(4),
                    preview,
                    failure(parts),
                    (Long) parts.get(8)));
        }
    }

    private static Failure failure(List<?> parts) {
        return new Failure(
                Failure.Kind.valueOf((String) parts.get(0)),
                (String) parts.get(1),
                "",
                (String) parts.get(2),
                new ArrayList<>((List<?>) parts.get(3)),
                List.of(),
                List.of(),
                ((List<?>) parts.get(4)).stream().map(String::valueOf).toList(),
                (String) parts.get(5),
                new ListedFailures.PrintedException((String) parts.get(6), (String) parts.get(7)));
    }
}
