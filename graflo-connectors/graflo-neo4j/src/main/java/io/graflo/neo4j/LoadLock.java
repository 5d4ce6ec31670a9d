package io.graflo.neo4j;

import io.graflo.spi.RunStoppedException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;

/**
 * Keeps a second load out of a database. It creates a node under a uniqueness constraint and never commits, so nobody
 * sees the node, and the server gives up the lock when the connection ends, however the load did.
 */
final class LoadLock implements AutoCloseable {
    private static final String CONSTRAINT = "graflo lock";
    private static final String TAKE = "CREATE (:_graflo_lock {_graflo: 'load'})";

    /** Time enough for the server to notice that a load was killed. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Set<String> WAITED_IN_VAIN = Set.of(
            "Neo.ClientError.Transaction.LockClientStopped",
            "Neo.ClientError.Transaction.TransactionTimedOut",
            "Neo.ClientError.Transaction.TransactionTimedOutClientConfiguration",
            "Neo.TransientError.Transaction.LockAcquisitionTimeout");

    private final Neo4jConnection server;
    private final Session session;
    private @Nullable Transaction held;

    LoadLock(Neo4jConnection server) {
        this.server = server;
        if (!server.constraints().contains(CONSTRAINT)) {
            server.createUnique(CONSTRAINT, "(n:_graflo_lock)", "n._graflo");
        }
        // Planning on a server that has just started must not count as waiting.
        server.run("EXPLAIN " + TAKE);
        session = server.newSession();
    }

    /**
     * Takes the lock, unless it is still held.
     *
     * @return whether it was not held until now
     * @throws RunStoppedException if another load has it
     */
    boolean take() {
        if (isHeld()) {
            return false;
        }
        // A transaction has one timeout, for waiting and holding alike.
        try (Transaction probe = begin(PATIENCE)) {
            probe.run(TAKE).consume();
        } catch (Neo4jException e) {
            if (WAITED_IN_VAIN.contains(e.code())) {
                throw server.stop("another load is writing to this database; run again when it has ended."
                        + " SHOW TRANSACTIONS YIELD * lists it with the metaData {graflo: 'load'}");
            }
            throw e;
        }
        held = begin(Duration.ZERO);
        held.run(TAKE).consume();
        return true;
    }

    private Transaction begin(Duration timeout) {
        return session.beginTransaction(TransactionConfig.builder()
                .withTimeout(timeout)
                .withMetadata(Map.of("graflo", "load"))
                .build());
    }

    private boolean isHeld() {
        if (held != null) {
            try {
                held.run("RETURN 1").consume();
                return true;
            } catch (Neo4jException lost) {
                release();
            }
        }
        return false;
    }

    private void release() {
        Transaction transaction = held;
        held = null;
        try {
            if (transaction != null) {
                transaction.close();
            }
        } catch (Neo4jException lost) {
            // The lock has ended with its connection.
        }
    }

    @Override
    public void close() {
        release();
        session.close();
    }
}
