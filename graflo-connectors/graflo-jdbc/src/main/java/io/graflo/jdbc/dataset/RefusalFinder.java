package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlFailure;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes rows to a table that may refuse some, and finds which by writing fewer at a time after each refusal. */
final class RefusalFinder {
    /** The classes of SQLSTATE that rows can cause: two that a key's type takes for one, data, constraints, size limits and triggers. */
    private static final String[] OF_A_ROW = {"21", "22", "23", "44", "54", "P0"};

    /** They wait in memory, and each costs several statements. */
    private static final int MAX_REFUSED = 50_000;

    private final SqlConnection database;
    private final Writer writer;
    private final Map<Long, String> reasons = new TreeMap<>();
    private int step = TargetConnection.BATCH_ROWS;

    interface Writer {
        void write(Iterator<@Nullable Object[]> rows) throws SQLException;
    }

    RefusalFinder(SqlConnection database, Writer writer) {
        this.database = database;
        this.writer = writer;
    }

    /** Writes the rows that the table takes, and says why it did not take the others, by their positions. */
    Map<Long, String> write(TableData data) throws SQLException {
        if (attempt(data.rows()) == null) {
            return Map.of();
        }
        Map<Long, String> before;
        Predicate<Long> open = position -> true;
        // A row may refer to a later one, so those that were refused are tried until none more goes in.
        do {
            before = new TreeMap<>(reasons);
            reasons.clear();
            writeBatches(data, open);
            open = Set.copyOf(reasons.keySet())::contains;
        } while (!reasons.isEmpty() && reasons.size() != before.size());
        return reasons;
    }

    private void writeBatches(TableData data, Predicate<Long> wanted) throws SQLException {
        NavigableMap<Long, @Nullable Object[]> batch = new TreeMap<>();
        long position = 0;
        for (Iterator<@Nullable Object[]> rows = data.rows(); rows.hasNext(); position++) {
            @Nullable Object[] row = rows.next();
            if (wanted.test(position)) {
                batch.put(position, row);
            }
            if (batch.size() == TargetConnection.BATCH_ROWS || !rows.hasNext()) {
                drain(batch);
            }
        }
    }

    private void drain(NavigableMap<Long, @Nullable Object[]> batch) throws SQLException {
        while (!batch.isEmpty()) {
            long first = batch.firstKey();
            Map<Long, @Nullable Object[]> part = batch.headMap(first + step);
            String reason = attempt(part.values().iterator());
            if (reason == null) {
                step = Math.min(2 * step, TargetConnection.BATCH_ROWS);
            } else if (part.size() > 1) {
                step /= 2;
                continue;
            } else {
                reasons.put(first, reason);
            }
            part.clear();
            if (reasons.size() > MAX_REFUSED) {
                throw new RunStoppedException("no row was changed, since the table refuses more than " + MAX_REFUSED
                        + " of them, as in: " + reason);
            }
        }
    }

    /** Writes all the rows and gives null, or none and gives the reason. */
    private @Nullable String attempt(Iterator<@Nullable Object[]> rows) throws SQLException {
        // H2 releases no savepoint, and goes through them all at each rollback. One name keeps them to one.
        Savepoint start = database.connection().setSavepoint("graflo_rows");
        String refusal = null;
        try {
            writer.write(rows);
        } catch (SQLException e) {
            SqlFailure failure = SqlFailure.of(e);
            if (!failure.is(OF_A_ROW)) {
                throw e;
            }
            database.connection().rollback(start);
            refusal = failure.headline();
        }
        database.connection().releaseSavepoint(start);
        return refusal;
    }
}
