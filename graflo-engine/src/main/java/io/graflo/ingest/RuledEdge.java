package io.graflo.ingest;

import io.graflo.ingest.lines.LineRole;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.spi.EdgeName;
import java.util.function.Function;

/**
 * An edge with both ends found, whose fate depends on the records before or after its own.
 *
 * @param position that of its record in the run
 * @param failed puts a failure in the place of that record
 */
record RuledEdge(
        EdgeName type,
        Edge edge,
        LineRole role,
        String resource,
        long position,
        Function<Failure, FailedRecord> failed) {
    private static final int RECORD_BITS = 40;

    /** The position of the record that has this index in that input. */
    static long position(int input, long record) {
        return (long) input << RECORD_BITS | record;
    }
}
