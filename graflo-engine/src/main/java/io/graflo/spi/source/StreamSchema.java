package io.graflo.spi.source;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.ColumnProfile;
import java.util.List;

/**
 * What a source says of its records before they are read.
 *
 * @param key the fields that identify a record, or none
 */
public record StreamSchema(List<String> key, List<Field> fields) {
    /** That of a source that says nothing. */
    public static final StreamSchema NONE = new StreamSchema(List.of(), List.of());

    /**
     * A field.
     *
     * @param type what its values are converted to; {@code ANY} if they stay as they are
     * @param profile what they are, whether or not any comes
     * @param holdsMap whether a value may be a map
     */
    public record Field(String name, PropertyType type, ColumnProfile profile, boolean holdsMap) {}
}
