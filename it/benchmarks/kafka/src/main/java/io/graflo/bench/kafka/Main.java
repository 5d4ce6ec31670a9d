package io.graflo.bench.kafka;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import io.graflo.kafka.KafkaBroker;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Reads one topic of events, in turn with {@code ingest} and with a {@link BareConsumer}. JVM start counts for both. */
public final class Main {
    private static final int RECORDS = 2_000_000;
    private static final int SAMPLE = 20_000;
    private static final String JARS = Program.FILES + "|graflo-kafka|kafka-clients|slf4j-api";

    private Main() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) throws Exception {
        Path graph = Folders.fresh("graph");
        Path logs = Files.createDirectories(Folders.fresh("kafka"));
        try (KafkaBroker broker = new KafkaBroker(logs)) {
            Path fromFile = Folders.fresh("from-file");
            Program.ingest(Workload.EVENTS, publish(broker, "sample", SAMPLE), fromFile, "--no-merge")
                    .run();
            ingest(broker, "sample", graph, "--no-merge").run();
            Facts.ofDirectory(graph).requireSame("the file", Facts.ofDirectory(fromFile));

            publish(broker, "events", RECORDS);
            Function<String, Double> seconds = new Race()
                    .add("bare", graph, Program.java(JARS, BareConsumer.class, broker.address(), "events", RECORDS))
                    .add("default", graph, ingest(broker, "events", graph))
                    .add("--no-merge --no-gzip", graph, ingest(broker, "events", graph, "--no-merge", "--no-gzip"))
                    .medians(3);
            for (String ours : List.of("default", "--no-merge --no-gzip")) {
                Results.faster(
                        "Kafka to a directory, against a bare consumer",
                        "events, " + ours,
                        "s",
                        seconds.apply(ours),
                        seconds.apply("bare"));
            }
        } finally {
            Folders.delete(logs);
        }
    }

    private static Program ingest(KafkaBroker broker, String topic, Path graph, String... options) {
        Stream<Object> arguments = Stream.of(broker.address(), topic, "ingest", "--to", graph);
        return Program.java(
                JARS,
                TopicEvents.class,
                Stream.concat(arguments, Stream.of(options)).toArray());
    }

    /** Makes a topic of that many events, and gives the file that has the same. */
    private static Path publish(KafkaBroker broker, String topic, int count) throws Exception {
        try (Admin admin = Admin.create(broker.client())) {
            admin.createTopics(List.of(new NewTopic(topic, 4, (short) 1))).all().get();
        }
        Map<String, Object> settings = broker.client();
        settings.put("batch.size", 1 << 18);
        // A batch that meets a new partition before its leader is ready must not be overtaken.
        settings.put("max.in.flight.requests.per.connection", 1);
        Path file = Data.file(Workload.EVENTS, count);
        try (Producer<byte[], byte[]> producer =
                        new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
                Stream<String> lines = Files.lines(file)) {
            lines.forEach(line -> {
                var unused = producer.send(new ProducerRecord<>(topic, line.getBytes(StandardCharsets.UTF_8)));
            });
        }
        return file;
    }
}
