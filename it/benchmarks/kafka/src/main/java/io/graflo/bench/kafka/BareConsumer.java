package io.graflo.bench.kafka;

import io.graflo.bench.Json;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** A poll loop that parses each message into a map with Jackson, and stores nothing. It fetches as GraFlo does. */
public final class BareConsumer {
    private BareConsumer() {}

    /** Takes the broker, the topic, and how many messages that has. */
    public static void main(String[] arguments) {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                arguments[0],
                "enable.metrics.push",
                false,
                "auto.offset.reset",
                "earliest",
                "max.poll.records",
                2000,
                "fetch.max.wait.ms",
                100,
                "receive.buffer.bytes",
                -1);
        long fields = 0;
        try (Consumer<byte[], byte[]> consumer =
                new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(consumer.partitionsFor(arguments[1]).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            for (long left = Long.parseLong(arguments[2]); left > 0; ) {
                for (ConsumerRecord<byte[], byte[]> message : consumer.poll(Duration.ofSeconds(1))) {
                    fields += Json.object(Json.parse(message.value())).size();
                    left--;
                }
            }
        }
        System.out.println(fields + " fields");
    }
}
