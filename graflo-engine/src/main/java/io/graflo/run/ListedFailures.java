package io.graflo.run;

import io.graflo.errorfile.ErrorEntry;
import io.graflo.runtime.Failure;
import java.io.PrintWriter;
import java.io.Serial;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what is kept of one record's failures. The first hundred are listed, and the first of each kind and label;
 * the others are only counted. A stack trace is kept for the first exception of each class and label.
 */
final class ListedFailures {
    private static final int MAX_LISTED = 100;
    private static final int TRACEBACK_LENGTH = 16_384;
    private static final int MESSAGE_LENGTH = 2_000;

    /** What is kept of an exception: its class and its printed stack trace, which may be empty. */
    static final class PrintedException extends Exception {
        @Serial
        private static final long serialVersionUID = 1L;

        private final String type;
        private final String traceback;

        PrintedException(String type, String traceback) {
            super(type, null, false, false);
            this.type = type;
            this.traceback = traceback;
        }
    }

    private ListedFailures() {}

    /** The listed ones among the failures of one record. Their counts add up as those of all do. */
    static List<FailedRecord> of(List<FailedRecord> ofRecord) {
        if (ofRecord.size() == 1) {
            return ofRecord;
        }
        List<FailedRecord> listed = new ArrayList<>();
        Map<List<Object>, Integer> lastListed = new HashMap<>();
        Set<List<String>> traced = new HashSet<>();
        for (FailedRecord failed : ofRecord) {
            Failure failure = failed.failure();
            List<Object> cause = List.of(failure.kind(), failure.label());
            Integer last = lastListed.get(cause);
            if (last != null && listed.size() >= MAX_LISTED) {
                FailedRecord counting = listed.get(last);
                listed.set(last, counting.with(counting.failure(), counting.count() + failed.count()));
            } else {
                boolean keepsTrace =
                        failure.exception() == null || traced.add(List.of(failure.label(), exceptionType(failure)));
                lastListed.put(cause, listed.size());
                listed.add(keepsTrace ? failed : failed.with(withoutTrace(failure), failed.count()));
            }
        }
        return listed;
    }

    private static Failure withoutTrace(Failure failure) {
        return failure.withDetails(
                failure.values(),
                cut(failure.cause(), MESSAGE_LENGTH),
                new PrintedException(exceptionType(failure), ""));
    }

    /** The failures as an entry lists them: a rejection first, since it decides what became of the record. */
    static List<ErrorEntry.Cause> causes(List<FailedRecord> listed) {
        return listed.stream()
                .sorted(Comparator.comparing(failed -> failed.failure().kind() != Failure.Kind.DOCUMENT))
                .map(ListedFailures::cause)
                .toList();
    }

    private static ErrorEntry.Cause cause(FailedRecord failed) {
        Failure failure = failed.failure();
        boolean rejected = failure.kind() == Failure.Kind.DOCUMENT;
        return new ErrorEntry.Cause(
                failure.kind().name().toLowerCase(Locale.ROOT),
                exceptionType(failure),
                message(failed),
                traceback(failure.exception()),
                rejected ? null : failure.path(),
                rejected ? null : failure.label(),
                rejected ? null : failure.nulledFields());
    }

    /** An exception's message may quote any amount of the record. */
    static String message(FailedRecord failed) {
        return cut(failed.message(), MESSAGE_LENGTH);
    }

    static String exceptionType(Failure failure) {
        Throwable exception = failure.exception();
        if (exception != null) {
            return exception instanceof PrintedException printed
                    ? printed.type
                    : exception.getClass().getName();
        }
        return switch (failure.kind()) {
            case DOCUMENT -> "RecordRejected";
            case TRANSFORM -> "TransformFailed";
            case CONVERSION -> "ConversionFailed";
            case LOOKUP -> "EndNotFound";
            case EXCLUSIVE -> "SecondTarget";
        };
    }

    static String traceback(@Nullable Throwable exception) {
        if (exception == null) {
            return "";
        }
        if (exception instanceof PrintedException printed) {
            return printed.traceback;
        }
        StringWriter text = new StringWriter();
        exception.printStackTrace(new PrintWriter(text));
        return cut(text.toString(), TRACEBACK_LENGTH);
    }

    private static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - "...".length()) + "...";
    }
}
