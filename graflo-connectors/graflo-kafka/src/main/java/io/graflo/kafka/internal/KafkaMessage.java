package io.graflo.kafka.internal;

import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.input.Fields;
import io.graflo.spi.source.JsonMessage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** A message as a record. A tombstone has no fields but the added ones. */
record KafkaMessage(ConsumerRecord<byte[], byte[]> message, Kafka settings) implements JsonMessage {
    private static final byte[] NO_FIELDS = {'{', '}'};

    static List<String> addedFields(Kafka settings) {
        List<String> names = new ArrayList<>(
                List.of("_kafka_topic", "_kafka_partition", "_kafka_offset", "_kafka_key", "_kafka_tombstone"));
        if (settings.includeHeaders()) {
            names.add("_kafka_headers");
        }
        names.addAll(settings.annotations().keySet());
        return names;
    }

    @Override
    public byte[] text() {
        return message.value() == null ? NO_FIELDS : message.value();
    }

    @Override
    public @Nullable Object added(String name) {
        return switch (name) {
            case "_kafka_topic" -> message.topic();
            case "_kafka_partition" -> (long) message.partition();
            case "_kafka_offset" -> message.offset();
            case "_kafka_key" -> textOf(message.key());
            case "_kafka_tombstone" -> message.value() == null ? true : Fields.MISSING;
            case "_kafka_headers" -> headers();
            default -> Fields.get(settings.annotations(), name);
        };
    }

    private Map<String, @Nullable String> headers() {
        Map<String, @Nullable String> headers = new LinkedHashMap<>();
        message.headers().forEach(header -> headers.put(header.key(), textOf(header.value())));
        return headers;
    }

    /** Bytes that are no UTF-8 become hexadecimal, since replacing them would make different keys equal. */
    private static @Nullable String textOf(byte @Nullable [] bytes) {
        if (bytes == null) {
            return null;
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)
                ? text
                : "0x" + HexFormat.of().formatHex(bytes);
    }

    @Override
    public String placed(String fault) {
        return fault + " (" + message.topic() + ", partition " + message.partition() + ", offset " + message.offset()
                + ")";
    }
}
