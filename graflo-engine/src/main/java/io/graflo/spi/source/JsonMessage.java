package io.graflo.spi.source;

import org.jspecify.annotations.Nullable;

/** A record that arrives as a JSON text of its own, with fields that its source adds. Any thread may ask it. */
public interface JsonMessage {
    /** Its UTF-8. Anything but one object is a failed record. */
    byte[] text();

    /** An added field, which counts unless the text has one of that name; or {@code Fields.MISSING}. */
    @Nullable
    Object added(String name);

    /** Why it is malformed, with whatever helps to find it at its source. */
    default String placed(String fault) {
        return fault;
    }
}
