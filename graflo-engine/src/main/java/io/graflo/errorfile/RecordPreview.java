package io.graflo.errorfile;

import io.graflo.json.JsonBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A failed record as the error file holds it.
 *
 * @param json its fields as JSON values, or its text if it is malformed
 * @param types the types of the values that JSON has none for, or null
 * @param limited whether an option has removed a part of it, so that it must not be replayed
 */
public record RecordPreview(@Nullable Object json, @Nullable Object types, boolean limited) {
    /** The preview of a record. A preview is its own. */
    public static RecordPreview of(@Nullable Object record) {
        return record instanceof RecordPreview preview
                ? preview
                : new RecordPreview(ValueTypes.toJson(record), ValueTypes.of(record), false);
    }

    /** The record, with its values as the source gave them. */
    public @Nullable Object record() {
        return ValueTypes.restore(json, types);
    }

    /** With those fields only. Of a record that has no fields nothing is kept, since its text may hold the others. */
    public RecordPreview withKeys(List<String> keys) {
        if (json instanceof Map<?, ?> fields && keys.containsAll(fields.keySet())) {
            return this;
        }
        Map<Object, @Nullable Object> kept = new LinkedHashMap<>(json instanceof Map<?, ?> fields ? fields : Map.of());
        kept.keySet().retainAll(keys);
        return new RecordPreview(kept, null, true);
    }

    /** As text that is cut, if it has more than that many bytes. */
    public RecordPreview withMaxBytes(int maxBytes) {
        byte[] text = JsonBuffer.text(json).getBytes(StandardCharsets.UTF_8);
        if (text.length <= maxBytes) {
            return this;
        }
        int cut = maxBytes;
        while ((text[cut] & 0xc0) == 0x80) {
            cut--;
        }
        return new RecordPreview(
                new String(text, 0, cut, StandardCharsets.UTF_8) + "...(doc preview truncated)", null, true);
    }
}
