package io.graflo.spi.source;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import org.jspecify.annotations.Nullable;

/**
 * What one resource or dataset asks of a connector.
 *
 * @param named whether the connector stands for a file or folder that the command names
 * @param format what the resource or dataset says of its files
 * @param checkpoint the one that was committed with the stored records, or null to read from the start
 * @param floor the records that the dataset would pass over, if any
 */
public record StreamRequest(
        Connector connector,
        boolean named,
        Format format,
        ExpectedColumns expected,
        @Nullable String checkpoint,
        @Nullable CursorFloor floor,
        SourceContext context) {
    /** A request for all records of a connector. */
    public StreamRequest(Connector connector, Format format, SourceContext context) {
        this(connector, false, format, ExpectedColumns.NONE, null, null, context);
    }

    /** This request from that checkpoint on. */
    public StreamRequest from(@Nullable String other) {
        return new StreamRequest(connector, named, format, expected, other, floor, context);
    }

    /** A source may leave out the records whose field is below that value, but not those in which it is null. */
    public record CursorFloor(String field, Object value) {}
}
