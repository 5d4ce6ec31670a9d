package io.graflo.neo4j;

import io.graflo.spi.Address;
import io.graflo.spi.Cursors;
import io.graflo.spi.RunStoppedException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.NotificationSeverity;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.UnsupportedFeatureException;

/** The connection to a database. The driver repeats a transaction that fails for a passing reason. */
final class Neo4jConnection implements CypherRunner, AutoCloseable {
    private static final Pattern ADDRESS =
            Pattern.compile("(?<server>[a-z4+]+://[^/?@\\s]+)(?:/(?<database>[\\w.-]+)?)?"
                    + "(?:(?=\\?)(?:[?&](?:retry_seconds=(?<retry>\\d{1,6})|transaction_kb=(?<size>\\d{1,7}))){1,2})?");
    private static final String OLDEST_VERSION = "5.7";
    private static final int RETRY_SECONDS = 30;
    private static final int TRANSACTION_KB = 16 * 1024;

    private final Address address;
    private final Driver driver;
    private final SessionConfig sessions;
    private final Session session;
    private final Set<Session> streaming = new HashSet<>();
    private final long transactionBytes;

    Neo4jConnection(Address address) {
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
        driver = address.client() instanceof Driver own
                ? own
                : GraphDatabase.driver(
                        parts.group("server"),
                        password == null
                                ? AuthTokens.none()
                                : AuthTokens.basic(Objects.requireNonNullElse(address.user(), "neo4j"), password),
                        config(retry == null ? RETRY_SECONDS : Integer.parseInt(retry)));
        // In a cluster, each session must see what the others wrote.
        SessionConfig.Builder builder = SessionConfig.builder()
                .withBookmarkManager(driver.executableQueryBookmarkManager())
                .withMinimumNotificationSeverity(NotificationSeverity.OFF);
        sessions = (database == null ? builder : builder.withDatabase(database)).build();
        session = newSession();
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
            try {
                driver.verifyConnectivity();
            } catch (UnsupportedFeatureException e) {
                // Turning notifications off is the newest thing that is asked of a server.
                throw stop("this server is too old; GraFlo needs Neo4j " + OLDEST_VERSION + " or later");
            }
            return driver;
        });
    }

    /** Another session, for the caller to close. */
    Session newSession() {
        return driver.session(sessions);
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

    @Override
    public List<Record> run(Query statement) {
        return guard(() ->
                session.executeWrite(transaction -> transaction.run(statement).list()));
    }

    @Override
    public void runInBatches(String match, String change) {
        guard(() -> session.run(CypherRunner.inBatches(match, change)).consume());
    }

    /** Gives the rows of a query as they arrive. It is not repeated, which would give some twice. */
    @Override
    public void stream(String query, Consumer<Record> each) {
        stream(new Query(query), each);
    }

    void stream(Query query, Consumer<Record> each) {
        try (Stream<Record> rows = rows(query)) {
            rows.forEach(each);
        }
    }

    /** As {@link #stream(Query, Consumer)}, for a caller that takes the rows at its own pace. */
    Stream<Record> rows(Query query) {
        Session reading = newSession();
        streaming.add(reading);
        Result result = guard(() -> reading.run(query));
        return Cursors.stream(() -> guard(() -> result.hasNext() ? result.next() : null), () -> {
            streaming.remove(reading);
            reading.close();
        });
    }

    static List<String> constraints(TransactionContext transaction) {
        return transaction
                .run("SHOW CONSTRAINTS YIELD name")
                .list(row -> row.get(0).asString());
    }

    /** Turns the driver's failure into one that shows no password. */
    <T> T guard(Supplier<T> call) {
        try {
            return call.get();
        } catch (AuthenticationException e) {
            throw stop("the server refuses the login"
                    + (address.client() == null ? "; give it in GRAFLO_TARGET_USER and GRAFLO_TARGET_PASSWORD" : ""));
        } catch (Neo4jException e) {
            throw stop(String.valueOf(e.getMessage()));
        }
    }

    RunStoppedException stop(String reason) {
        return new RunStoppedException(address.redact(address.url() + ": " + reason));
    }

    @Override
    public void close() {
        try {
            streaming.forEach(Session::close);
            session.close();
        } finally {
            // Waiting would add the 200 ms for which the driver's thread lingers to every run.
            if (address.client() == null) {
                driver.closeAsync();
            }
        }
    }
}
