package io.graflo.singer;

import io.graflo.json.JsonValues;
import io.graflo.read.Records;
import io.graflo.runtime.input.Views;
import io.graflo.table.Bytes;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of some RECORD messages. Their lines count from the start of the tap's output. */
final class TapRecords implements Records {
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
        Map<String, ?> message = Views.of(Objects.requireNonNull(JsonValues.parseExactly(Bytes.sized(messages))));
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
    public String fault() {
        return "";
    }

    @Override
    public Object whole() {
        return record;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public long lines() {
        return 0;
    }
}
