package io.graflo.kafka;

import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A real broker in this JVM, on loopback. One listener needs no login, and another takes that of {@link #USER}. */
public final class KafkaBroker implements AutoCloseable {
    /** The one user. */
    public static final String USER = "loader";

    /** It has the characters that a JAAS configuration must escape. */
    public static final String PASSWORD = "hunter\"2\\; x";

    private final String address;
    private final String loginAddress;
    private final KafkaRaftServer server;

    /** Starts one that keeps its data in an empty folder. */
    public KafkaBroker(Path folder) throws Exception {
        String controller;
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try (ServerSocket plain = new ServerSocket(0, 1, loopback);
                ServerSocket login = new ServerSocket(0, 1, loopback);
                ServerSocket quorum = new ServerSocket(0, 1, loopback)) {
            address = "127.0.0.1:" + plain.getLocalPort();
            loginAddress = "127.0.0.1:" + login.getLocalPort();
            controller = "127.0.0.1:" + quorum.getLocalPort();
        }
        Map<String, String> settings = new HashMap<>();
        String listeners = "PLAINTEXT://" + address + ",SASL_PLAINTEXT://" + loginAddress;
        settings.put("process.roles", "broker,controller");
        settings.put("node.id", "1");
        settings.put("log.dirs", folder.toString());
        settings.put("listeners", listeners + ",CONTROLLER://" + controller);
        settings.put("advertised.listeners", listeners);
        settings.put("controller.listener.names", "CONTROLLER");
        settings.put("controller.quorum.voters", "1@" + controller);
        settings.put(
                "listener.security.protocol.map",
                "PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT");
        settings.put("sasl.enabled.mechanisms", "PLAIN");
        settings.put(
                "listener.name.sasl_plaintext.plain.sasl.jaas.config",
                "org.apache.kafka.common.security.plain.PlainLoginModule required user_loader=\"hunter\\\"2\\\\; x\";");
        for (String one : List.of(
                "offsets.topic.replication.factor",
                "offsets.topic.num.partitions",
                "transaction.state.log.replication.factor",
                "transaction.state.log.min.isr",
                "transaction.state.log.num.partitions")) {
            settings.put(one, "1");
        }
        settings.put("log.cleaner.dedupe.buffer.size", "2097152");
        settings.put("controlled.shutdown.enable", "false");
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setDirectories(List.of(folder.toString()))
                .setMetadataLogDirectory(folder.toString())
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.latestProduction())
                .run();
        server = new KafkaRaftServer(new KafkaConfig(settings), Time.SYSTEM);
        server.startup();
    }

    /** Where no login is needed. */
    public String address() {
        return address;
    }

    /** Where it is. */
    public String loginAddress() {
        return loginAddress;
    }

    /** The settings of a client. */
    public Map<String, Object> client() {
        return new HashMap<>(Map.of("bootstrap.servers", address, "enable.metrics.push", false));
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }
}
