package io.graflo.files.api;

import io.graflo.runtime.input.Fields;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** One page: its records, one at a time, and what else its body and headers say. */
final class PageRecords implements AutoCloseable {
    private static final Pattern NEXT_LINK = Pattern.compile(
            "(?i)<([^>]*)>[^<]*?;\\s*rel\\s*=\\s*(?:next(?![\\w-])|\"(?:[^\"]*\\s)?next(?:\\s[^\"]*)?\")");
    private static final byte[] VALUE_START = "{\"value\":".getBytes(StandardCharsets.UTF_8);

    private final ApiConnection.Page page;
    private final int maxRecordBytes;
    private final JsonPaths json;
    private final Checksum[] checksums = {new CRC32(), new CRC32C()};
    private @Nullable Map<String, JsonToken> keys;
    private Map<String, ?> beneath = Map.of();

    /** It stands before the next item of the list, or on the only record; null after the last. */
    private @Nullable JsonParser records;

    private boolean single;
    private long count;

    PageRecords(ApiConnection.Page page, int maxRecordBytes) {
        this.page = page;
        this.maxRecordBytes = maxRecordBytes;
        json = new JsonPaths(body()::parser);
    }

    URI address() {
        return page.address();
    }

    ResponseBody body() {
        return page.response().body();
    }

    boolean isEmptyBody() {
        return body().size() == 0;
    }

    /** The next page that a {@code Link} header names, if one does. */
    @Nullable
    String nextLink() {
        return page.response().headers().allValues("Link").stream()
                .flatMap(header -> NEXT_LINK.matcher(header).results())
                .map(link -> link.group(1))
                .findFirst()
                .orElse(null);
    }

    Map<String, JsonToken> keys() {
        keys = keys == null ? json.keys() : keys;
        return keys;
    }

    /** The end of a message. */
    String keysShown() {
        return keys().isEmpty() ? "; it has no keys" : "; its keys are " + String.join(", ", keys().keySet());
    }

    boolean has(String path) {
        try (JsonParser found = json.seek(path)) {
            return found != null;
        }
    }

    /** The value, or {@link Fields#MISSING}. */
    @Nullable
    Object valueAt(String path) {
        return json.value(path);
    }

    /** For each name whose path leads to a value, that value. */
    Map<String, Object> valuesAt(Map<String, ?> paths) {
        Map<String, Object> values = new LinkedHashMap<>();
        paths.forEach((name, path) -> {
            Object value = valueAt(path.toString());
            if (value != null && !Fields.MISSING.equals(value)) {
                values.put(name, value);
            }
        });
        return values;
    }

    /** Starts on the records at that path, or on the body if there is none. */
    void start(@Nullable String path, Map<String, ?> fields) {
        beneath = fields;
        records = json.seek(path);
        JsonToken first = records == null ? JsonToken.VALUE_NULL : records.currentToken();
        single = first == JsonToken.START_OBJECT;
        if (first == JsonToken.VALUE_NULL) {
            stop();
        } else if (first.isScalarValue()) {
            throw new ApiFault((path == null ? "the body" : "'" + path + "'") + " is neither a list nor a map");
        }
    }

    @Nullable
    ApiRecord next() {
        if (records == null || (single ? count > 0 : records.nextToken() == JsonToken.END_ARRAY)) {
            stop();
            return null;
        }
        boolean map = records.currentToken() == JsonToken.START_OBJECT;
        long from = records.currentTokenLocation().getByteOffset();
        records.skipChildren().finishToken();
        long length = records.currentLocation().getByteOffset() - from;
        count++;
        if (length > maxRecordBytes) {
            throw new ApiFault("record " + count + " has " + length + " bytes, and the limit is " + maxRecordBytes
                    + (single ? "; if it wraps the records, set pagination.response.records_path" : ""));
        }
        byte[] text = body().read(from, (int) length);
        for (Checksum checksum : checksums) {
            checksum.update(text);
        }
        return new ApiRecord(map ? text : asValue(text), beneath);
    }

    private static byte[] asValue(byte[] item) {
        return ByteBuffer.allocate(VALUE_START.length + item.length + 1)
                .put(VALUE_START)
                .put(item)
                .put((byte) '}')
                .array();
    }

    /** How many records it gave. */
    long count() {
        return count;
    }

    /** Stands for those records. */
    String digest() {
        return count + " " + checksums[0].getValue() + " " + checksums[1].getValue();
    }

    private void stop() {
        if (records != null) {
            records.close();
            records = null;
        }
    }

    @Override
    public void close() {
        stop();
        body().close();
    }
}
