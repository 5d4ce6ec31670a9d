package io.graflo.kafka.internal;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Kafka;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.util.Objects;

/** Reads Kafka topics. */
public final class KafkaSource implements Source {
    /** Called by {@link java.util.ServiceLoader}. */
    public KafkaSource() {}

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Kafka;
    }

    @Override
    public String noun() {
        return "Kafka connector";
    }

    /** A new group starts over, as it does for any consumer. */
    @Override
    public String streamOf(Connector connector) {
        Kafka kafka = (Kafka) connector.origin();
        return kafka.groupId() + "/" + Objects.requireNonNullElse(connector.name(), String.join(",", kafka.topics()));
    }

    @Override
    public SourceStream open(StreamRequest request) {
        return new TopicStream(request);
    }
}
