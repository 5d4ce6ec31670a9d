package io.graflo.bench.kafka;

import io.graflo.bench.Workload;
import io.graflo.cli.Cli;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.RecordAccess;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The workload {@code events}, bound to a topic in the place of its files. */
public record TopicEvents(String topic) implements Manifest {
    /** A user's program: the broker and the topic, then the arguments of {@link Cli}. */
    public static void main(String[] arguments) {
        System.exit(Cli.run(
                new TopicEvents(arguments[1]),
                Map.of("GRAFLO_SOURCE_BOOTSTRAP_SERVERS", arguments[0]),
                Path.of(""),
                System.out,
                System.err,
                Arrays.copyOfRange(arguments, 2, arguments.length)));
    }

    @Override
    public String name() {
        return Workload.EVENTS.id();
    }

    @Override
    public List<Resource> resources() {
        return Workload.EVENTS.manifest().resources();
    }

    @Override
    public Schema schema() {
        return Workload.EVENTS.manifest().schema();
    }

    @Override
    public List<RecordAccess> accesses() {
        return Workload.EVENTS.manifest().accesses();
    }

    /** It ends as soon as it has caught up, as the bare consumer does. */
    @Override
    public Bindings bindings() {
        Kafka kafka = new Kafka(List.of(topic), "bench", false, false, 10, 0, 10, Map.of());
        return new Bindings(List.of(new Connector(null, List.of(name()), kafka, null)));
    }
}
