package io.graflo.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A broker with the one topic that the tests' manifests read. */
final class TestCluster implements AutoCloseable {
    static final String TOPIC = "visits";

    final KafkaBroker broker;
    final Admin admin;

    TestCluster(Path folder) throws Exception {
        broker = new KafkaBroker(folder);
        admin = Admin.create(broker.client());
    }

    /** Removes the topic, and with it the groups' offsets. */
    void clear() throws Exception {
        admin.deleteTopics(admin.listTopics().names().get()).all().get();
        while (admin.listTopics().names().get().contains(TOPIC)) {
            Thread.sleep(10);
        }
    }

    /** Makes the topic anew. */
    void create(int partitions) throws Exception {
        clear();
        admin.createTopics(List.of(new NewTopic(TOPIC, partitions, (short) 1)))
                .all()
                .get();
        awaitPartition(partitions - 1);
    }

    void awaitPartition(int partition) throws InterruptedException {
        while (true) {
            try {
                admin.listOffsets(Map.of(new TopicPartition(TOPIC, partition), OffsetSpec.latest()))
                        .all()
                        .get();
                return;
            } catch (ExecutionException notYet) {
                Thread.sleep(10);
            }
        }
    }

    Producer<byte[], byte[]> producer(Map<String, ?> more) {
        Map<String, Object> settings = broker.client();
        settings.putAll(more);
        return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** A message whose value is JSON with ' for ", or null. */
    static ProducerRecord<byte[], byte[]> message(String key, String value) {
        return new ProducerRecord<>(
                TOPIC,
                key.getBytes(UTF_8),
                value == null ? null : value.replace('\'', '"').getBytes(UTF_8));
    }

    void send(List<ProducerRecord<byte[], byte[]>> messages) throws Exception {
        try (Producer<byte[], byte[]> producer = producer(Map.of())) {
            for (var sent : messages.stream().map(producer::send).toList()) {
                sent.get();
            }
        }
    }

    /** Each guest's visits are in one partition, so that the last one wins in any run. */
    void sendVisits(int from, int to) throws Exception {
        send(IntStream.range(from, to)
                .mapToObj(
                        id -> message("" + id % 50, "{'id': " + id + ", 'guest': " + id % 50 + ", 'last': " + id + "}"))
                .toList());
    }

    /** How many messages the group {@code loaders} is past. */
    long committed() throws Exception {
        return admin.listConsumerGroupOffsets("loaders").partitionsToOffsetAndMetadata().get().values().stream()
                .mapToLong(OffsetAndMetadata::offset)
                .sum();
    }

    @Override
    public void close() {
        admin.close();
        broker.close();
    }
}
