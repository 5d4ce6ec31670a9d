package io.graflo.files.singer;

import io.graflo.json.JsonValues;
import io.graflo.runtime.input.Views;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.source.RecordCursor;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of some RECORD messages. Their lines count from the start of the tap's output. */
final class TapRecords implements RecordCursor {
    private final ByteBuffer messages;
    private final @Nullable Long version;
    private final long lastLine;
    private Map<String, ?> record = Map.of();
    private long line;

    TapRecords(ByteBuffer messages, @Nullable Long version, long lastLine) {
        this.messages = messages;
        this.version = version;
        this.lastLine = lastLine;
    }

    @Override
    public boolean next() {
        if (!messages.hasRemaining()) {
            return false;
        }
        line = messages.getLong();
        Map<String, ?> message = Views.of(Objects.requireNonNull(JsonValues.parseExactly(ByteBuilder.sized(messages))));
        record = Views.of(Objects.requireNonNull(message.get("record")));
        return line <= lastLine;
    }

    @Override
    public Map<String, ?> record() {
        return record;
    }

    @Override
    public @Nullable Long version() {
        return version;
    }

    @Override
    public long line() {
        return line;
    }
}
