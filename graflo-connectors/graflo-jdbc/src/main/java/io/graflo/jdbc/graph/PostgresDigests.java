package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.GraphReader;
import io.graflo.spi.RowDigests;
import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.postgresql.PGStatement;

/**
 * The digests in a table's {@link GraphCatalog#MARK}. Each is stored mixed with the id of the transaction that wrote it,
 * and with the positions of the manifest's columns. It is read mixed with the row's {@code xmin} and today's positions,
 * so it comes back only if nobody has updated the row or replaced a column since.
 */
final class PostgresDigests implements RowDigests {
    private static final int CTID_BYTES = 6;

    /** A mark, an {@code xmin} and a {@code ctid}. */
    private static final int ROW_BYTES = Long.BYTES + Integer.BYTES + CTID_BYTES;

    /** What a row with a key takes in a page, at the least. */
    private static final int LEAST_TUPLE_BYTES = 36;

    private final TargetConnection database;
    private final SqlGraphReader reader;
    private final String table;
    private final List<GraphCatalog.ColumnEntry> columns;
    private final long layout;
    private final String mark;

    /** What {@link #all} has read. */
    private ByteBuffer rows = ByteBuffer.allocate(0);

    PostgresDigests(
            TargetConnection database,
            GraphCatalog catalog,
            SqlGraphReader reader,
            String name,
            List<Property> declared)
            throws SQLException {
        this.database = database;
        this.reader = reader;
        table = database.qualified(name);
        columns = catalog.columns(name).stream()
                .filter(column -> Property.indexOf(declared, column.property()) >= 0)
                .toList();
        String[] names = columns.stream()
                .filter(column -> column.type() != null)
                .map(GraphCatalog.ColumnEntry::name)
                .toArray(String[]::new);
        layout = (Long) Objects.requireNonNull(database.list(
                        "SELECT hashtextextended(coalesce(string_agg(attnum || ' ' || attisdropped, ' ' ORDER BY attnum), ''), 0)"
                                + " FROM pg_catalog.pg_attribute WHERE attrelid = ?::regclass AND (attisdropped OR attname::text = ANY(?))",
                        table,
                        names)
                .get(0)[0]);
        mark = catalog.mark();
    }

    /** What a digest is to be mixed with in the current transaction. */
    long mask() throws SQLException {
        return layout ^ (database.number("SELECT txid_current()") & 0xffff_ffffL);
    }

    @Override
    public long mostRows() {
        String size = "SELECT pg_relation_size(" + database.dialect().literal(table) + "::regclass)";
        return database.call(() -> database.number(size)) / LEAST_TUPLE_BYTES;
    }

    @Override
    public long[] all() {
        String sql = "SELECT coalesce(string_agg(int8send(coalesce(" + mark
                + ", 0)) || xidsend(xmin) || tidsend(ctid), ''), '') FROM " + table;
        rows = database.call(() -> {
            try (PreparedStatement query = database.connection().prepareStatement(sql)) {
                if (query.isWrapperFor(PGStatement.class)) {
                    // This asks for the bytes themselves, and not their hexadecimal text.
                    query.unwrap(PGStatement.class).setPrepareThreshold(-1);
                }
                ResultSet result = query.executeQuery();
                result.next();
                return ByteBuffer.wrap(result.getBytes(1));
            }
        });
        long[] digests = new long[rows.limit() / ROW_BYTES];
        for (int row = 0, at = 0; row < digests.length; row++, at += ROW_BYTES) {
            digests[row] = rows.getLong(at) ^ Integer.toUnsignedLong(rows.getInt(at + Long.BYTES)) ^ layout;
        }
        return digests;
    }

    @Override
    public GraphReader only(BitSet chosen) {
        String places = chosen.stream()
                .map(row -> (row + 1) * ROW_BYTES - CTID_BYTES)
                .mapToObj(at -> "\"(" + Integer.toUnsignedLong(rows.getInt(at)) + ","
                        + (int) rows.getChar(at + Integer.BYTES) + ")\"")
                .collect(Collectors.joining(",", "{", "}"));
        // Told how many they are, the planner would read the whole table for a few thousand.
        return reader.where("ctid = ANY((SELECT ?::tid[])::tid[])", places);
    }

    @Override
    public long filled(String property, long most) {
        StringJoiner condition = new StringJoiner(" OR ").setEmptyValue("FALSE");
        for (GraphCatalog.ColumnEntry column : columns) {
            if (column.property().equals(property)) {
                condition.add(database.names().quote(column.name()) + "::text <> ''");
            }
        }
        return database.call(() -> database.number(
                "SELECT count(*) FROM (SELECT FROM " + table + " WHERE " + condition + " LIMIT " + most + ") rows"));
    }
}
