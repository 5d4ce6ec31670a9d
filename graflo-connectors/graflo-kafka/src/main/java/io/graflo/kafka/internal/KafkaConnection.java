package io.graflo.kafka.internal;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ConnectionVariables;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.errors.UnsupportedSaslMechanismException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** The cluster that a connection's variables describe. No message of its clients shows the password. */
final class KafkaConnection {
    private static final int TIMEOUT_MS = 15_000;

    private final ConnectionVariables variables;
    private final Map<String, Object> settings = new HashMap<>();
    private final Address address;

    KafkaConnection(ConnectionVariables variables) {
        this.variables = variables;
        String servers = variables.require("BOOTSTRAP_SERVERS", "one or more brokers, as HOST:PORT,HOST:PORT");
        String protocol = variables.choice("SECURITY_PROTOCOL", "PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL");
        address = new Address(servers, null, variables.get("PASSWORD"));
        settings.put("bootstrap.servers", servers);
        settings.put("security.protocol", protocol);
        settings.put("enable.metrics.push", false);
        settings.put("default.api.timeout.ms", TIMEOUT_MS);
        settings.put("request.timeout.ms", TIMEOUT_MS);
        if (protocol.startsWith("SASL")) {
            logIn();
        } else if (variables.get("USER") != null || variables.get("SASL_MECHANISM") != null) {
            throw new RunStoppedException(
                    "a login to Kafka needs " + variables.name("SECURITY_PROTOCOL") + "=SASL_SSL, or SASL_PLAINTEXT");
        }
    }

    private void logIn() {
        String mechanism = variables.choice("SASL_MECHANISM", "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512");
        settings.put("sasl.mechanism", mechanism);
        settings.put(
                "sasl.jaas.config",
                "org.apache.kafka.common.security."
                        + (mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule")
                        + " required username=" + quoted(variables.require("USER", "the user's name"))
                        + " password=" + quoted(variables.require("PASSWORD", "the user's password")) + ";");
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }

    /** The id of each topic, which changes when a topic is deleted and made again. */
    Map<String, String> topicIds(List<String> topics) {
        Admin admin = Admin.create(settings);
        try {
            Map<String, KafkaFuture<TopicDescription>> answers =
                    admin.describeTopics(topics).topicNameValues();
            Map<String, String> ids = new LinkedHashMap<>();
            topics.forEach(topic -> ids.put(topic, idOf(topic, Objects.requireNonNull(answers.get(topic)))));
            return ids;
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    private String idOf(String topic, KafkaFuture<TopicDescription> answer) {
        try {
            return answer.get().topicId().toString();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                throw new RunStoppedException("Kafka at " + address + " has no topic '" + topic + "'");
            }
            throw new KafkaException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunStoppedException("the run was interrupted", e);
        }
    }

    /** A consumer that neither joins its group nor moves on its own. */
    Consumer<byte[], byte[]> consumer(String group) {
        Map<String, Object> own = new HashMap<>(settings);
        own.put("group.id", group);
        own.put("enable.auto.commit", false);
        own.put("auto.offset.reset", "none");
        own.put("allow.auto.create.topics", false);
        own.put("isolation.level", "read_committed");
        own.put("metadata.max.age.ms", 30_000);
        own.put("max.poll.records", 2000);
        own.put("fetch.max.bytes", 8 << 20);
        // Closing waits for the fetch that is under way.
        own.put("fetch.max.wait.ms", 100);
        own.put("receive.buffer.bytes", -1);
        return new KafkaConsumer<>(own, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** Makes calls to the cluster, and stops the run if one fails. */
    <T extends @Nullable Object> T guard(Supplier<T> calls) {
        try {
            return calls.get();
        } catch (KafkaException e) {
            throw new RunStoppedException(describe(e));
        }
    }

    String describe(KafkaException failure) {
        Throwable cause = failure;
        while (cause.getClass() == KafkaException.class && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String advice = "";
        if (cause instanceof TimeoutException) {
            advice = "; check " + variables.name("BOOTSTRAP_SERVERS") + " and " + variables.name("SECURITY_PROTOCOL")
                    + (String.valueOf(settings.get("security.protocol")).endsWith("SSL")
                            ? ", and that Java's trust store has its password"
                            : "");
        } else if (cause instanceof SslAuthenticationException) {
            advice = (cause.getCause() == null ? "" : " (" + cause.getCause().getMessage() + ")")
                    + "; check the trust store of Java";
        } else if (cause instanceof AuthenticationException) {
            advice = "; check "
                    + variables.name(
                            cause instanceof UnsupportedSaslMechanismException ? "SASL_MECHANISM" : "PASSWORD");
        }
        return address.redact("Kafka at " + address + ": " + cause.getMessage()) + advice;
    }
}
