package io.graflo.spi.source;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonValues;
import io.graflo.json.KeySequences;
import io.graflo.json.PlainJson;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.WideFloat;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Parses a chunk of {@link JsonMessage}s. */
final class JsonMessageRecords implements RecordCursor {
    private final List<JsonMessage> messages;
    private final KeySequences shapes;
    private final List<String> added;
    private final Slots addedAndRead;
    private final byte[] padded;
    private final PlainJson shortcut;
    private int index = -1;
    private @Nullable Map<String, ?> record;
    private String fault = "";
    private boolean rounded;

    private final WideFloats noting = (literal, nearest) -> {
        rounded = true;
        return new WideFloat(literal, nearest);
    };

    JsonMessageRecords(List<JsonMessage> messages, KeySequences shapes, List<String> added, List<String> addedAndRead) {
        this.messages = messages;
        this.shapes = shapes;
        this.added = added;
        this.addedAndRead = Slots.of(addedAndRead);
        int longest = 0;
        for (JsonMessage message : messages) {
            longest = Math.max(longest, message.text().length);
        }
        padded = new byte[longest + ByteWords.PADDING];
        shortcut = new PlainJson(padded, true, noting);
    }

    @Override
    public boolean next() {
        if (++index == messages.size()) {
            return false;
        }
        JsonMessage message = messages.get(index);
        byte[] text = message.text();
        System.arraycopy(text, 0, padded, 0, text.length);
        Arrays.fill(padded, text.length, text.length + ByteWords.PADDING, (byte) 0);
        rounded = false;
        shortcut.moveTo(0);
        Map<String, ?> own = shortcut.object(shapes);
        if (own == null || shortcut.peek() != 0 || shortcut.position() != text.length) {
            own = parse(text);
        }
        record = own == null || addedAndRead.names().isEmpty() ? own : withAdded(own, message);
        return true;
    }

    private @Nullable Map<String, ?> parse(byte[] text) {
        try (JsonParser parser = JsonValues.parser(text, 0, text.length)) {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(text));
            Map<String, ?> own = parser.nextToken() == JsonToken.START_OBJECT ? shapes.read(parser, noting) : null;
            if (own != null && parser.nextToken() == null) {
                return own;
            }
            fault = own == null ? "the record is not a JSON object" : "not valid JSON: more text follows the record";
        } catch (JacksonException e) {
            fault = JsonValues.describe(e);
        } catch (CharacterCodingException e) {
            fault = "not valid JSON: it is not UTF-8 text";
        }
        return null;
    }

    private Map<String, ?> withAdded(Map<String, ?> own, JsonMessage message) {
        List<String> names = addedAndRead.names();
        @Nullable Object[] fields = new Object[names.size()];
        for (int i = 0; i < fields.length; i++) {
            Object field = Fields.get(own, names.get(i));
            fields[i] = Fields.MISSING.equals(field) ? message.added(names.get(i)) : field;
        }
        return addedAndRead.over(own, fields);
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return record;
    }

    @Override
    public boolean hasWideFloats() {
        return rounded;
    }

    @Override
    public String fault() {
        return messages.get(index).placed(fault);
    }

    @Override
    public Object whole() {
        JsonMessage message = messages.get(index);
        byte[] text = message.text();
        if (record == null) {
            return new String(text, StandardCharsets.UTF_8);
        }
        Map<String, @Nullable Object> all = new LinkedHashMap<>(
                Views.of(Objects.requireNonNull(JsonValues.parse(text, 0, text.length, WideFloats.VERBATIM))));
        for (String name : added) {
            Object field = message.added(name);
            if (!all.containsKey(name) && !Fields.MISSING.equals(field)) {
                all.put(name, field);
            }
        }
        return all;
    }

    @Override
    public long line() {
        return 0;
    }
}
