package io.graflo.run;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.Failure;
import java.io.Serial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Failed records as bytes, with all that the summary and the error file say of them, for a run in several JVMs. */
public final class PackedFailures {
    private PackedFailures() {}

    /** Stands for what a function threw in another JVM, which need not be serializable. */
    static final class Remote extends Exception {
        @Serial
        private static final long serialVersionUID = 1L;

        final String type;
        final String traceback;

        private Remote(String type, String traceback) {
            super(type, null, false, false);
            this.type = type;
            this.traceback = traceback;
        }
    }

    /** Appends a failed record. */
    public static void pack(FailedRecord failed, JsonBuffer out) {
        Failure failure = failed.failure();
        out.value(Arrays.asList(
                failed.source(),
                failed.index(),
                failed.line(),
                failure.kind().name(),
                failure.resource(),
                failure.label(),
                failure.path(),
                failure.nulledFields(),
                failed.message(),
                ErrorFile.exceptionType(failure),
                ErrorFile.traceback(failure.exception()),
                failed.record()));
    }

    /** The failed records in those bytes, where that many records of their source came before the first counted. */
    public static List<FailedRecord> unpack(byte[] bytes, long recordsBefore) {
        List<FailedRecord> all = new ArrayList<>();
        JsonValues.parseAll(
                bytes, bytes.length, WideFloats.VERBATIM, parts -> all.add(unpack((List<?>) parts, recordsBefore)));
        return all;
    }

    private static FailedRecord unpack(List<?> parts, long recordsBefore) {
        Failure failure = new Failure(
                Failure.Kind.valueOf((String) parts.get(3)),
                (String) parts.get(4),
                "",
                (String) parts.get(5),
                new ArrayList<>((List<?>) parts.get(6)),
                List.of(),
                List.of(),
                ((List<?>) parts.get(7)).stream().map(String::valueOf).toList(),
                (String) parts.get(8),
                new Remote((String) parts.get(9), (String) parts.get(10)));
        return new FailedRecord(
                (String) parts.get(0),
                recordsBefore + (Long) parts.get(1),
                (Long) parts.get(2),
                parts.get(11),
                failure);
    }
}
