package io.graflo.files.api;

import io.graflo.json.JsonValues;
import io.graflo.runtime.input.Fields;
import io.graflo.spi.source.JsonMessage;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One record of a page, over the fields that its connector and its page add. */
@SuppressWarnings("ArrayRecordComponent") // Two records are equal only if they share their text.
record ApiRecord(byte[] text, Map<String, ?> beneath) implements JsonMessage {
    @Override
    public @Nullable Object added(String name) {
        return Fields.get(beneath, name);
    }

    /** The value at that path, or {@link Fields#MISSING}. */
    @Nullable
    Object at(String path) {
        Object own = new JsonPaths(() -> JsonValues.parser(text, 0, text.length)).value(path);
        return Fields.MISSING.equals(own) ? added(path) : own;
    }
}
