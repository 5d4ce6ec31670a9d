package io.graflo.neo4j;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.NotificationSeverity;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.exceptions.Neo4jException;

/** One session with a database. The driver repeats a transaction that fails for a passing reason. */
final class Server implements AutoCloseable {
    private static final Pattern ADDRESS =
            Pattern.compile("(?<server>[a-z4+]+://[^/?@\\s]+)(?:/(?<database>[\\w.-]+)?)?"
                    + "(?:(?=\\?)(?:[?&](?:retry_seconds=(?<retry>\\d{1,6})|transaction_kb=(?<size>\\d{1,7}))){1,2})?");
    private static final int RETRY_SECONDS = 30;
    private static final int TRANSACTION_KB = 16 * 1024;

    private final Address address;
    private final Driver driver;
    private final Session session;
    private final long transactionBytes;

    Server(Address address) {
        this.address = address;
        Matcher parts = ADDRESS.matcher(address.url());
        if (!parts.matches()) {
            throw new RunStoppedException(
                    "a Neo4j address is neo4j://HOST[:PORT][/DATABASE][?retry_seconds=N&transaction_kb=N];"
                            + " give the login in GRAFLO_TARGET_USER and GRAFLO_TARGET_PASSWORD");
        }
        String retry = parts.group("retry");
        String size = parts.group("size");
        transactionBytes = 1024L * (size == null ? TRANSACTION_KB : Integer.parseInt(size));
        String database = parts.group("database");
        String password = address.password();
        driver = GraphDatabase.driver(
                parts.group("server"),
                password == null
                        ? AuthTokens.none()
                        : AuthTokens.basic(Objects.requireNonNullElse(address.user(), "neo4j"), password),
                config(retry == null ? RETRY_SECONDS : Integer.parseInt(retry)));
        session =
                driver.session(database == null ? SessionConfig.defaultConfig() : SessionConfig.forDatabase(database));
    }

    // Without the deprecated setting, the driver prints a stack trace for each retry.
    @SuppressWarnings("deprecation")
    private static Config config(int retrySeconds) {
        return Config.builder()
                .withTelemetryDisabled(true)
                .withLogging(org.neo4j.driver.Logging.none())
                .withMinimumNotificationSeverity(NotificationSeverity.OFF)
                .withEventLoopThreads(1)
                .withMaxTransactionRetryTime(retrySeconds, TimeUnit.SECONDS)
                .build();
    }

    /** Fails at once where a transaction would go on trying. */
    void verify() {
        guard(() -> {
            driver.verifyConnectivity();
            return driver;
        });
    }

    /** How much to gather for one transaction. */
    long transactionBytes() {
        return transactionBytes;
    }

    /** Does the work in one transaction, again from its start if need be. It is told whether this is a repetition. */
    <T> T write(BiFunction<TransactionContext, Boolean, T> work) {
        AtomicBoolean tried = new AtomicBoolean();
        return guard(() -> session.executeWrite(transaction -> work.apply(transaction, tried.getAndSet(true))));
    }

    /** Runs a statement, and gives all its rows. */
    List<Record> run(String statement) {
        return guard(() ->
                session.executeWrite(transaction -> transaction.run(statement).list()));
    }

    /** Gives the rows of a query as they arrive. It is not repeated, which would give some twice. */
    void stream(String query, Consumer<Record> each) {
        guard(() -> {
            session.run(query).forEachRemaining(each);
            return query;
        });
    }

    private <T> T guard(Supplier<T> call) {
        try {
            return call.get();
        } catch (Neo4jException e) {
            throw new RunStoppedException(address.redact(address.url() + ": " + e.getMessage()));
        }
    }

    @Override
    public void close() {
        try {
            session.close();
        } finally {
            // Waiting would add the 200 ms for which the driver's thread lingers to every run.
            driver.closeAsync();
        }
    }
}
