package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.MergedRows;
import io.graflo.spi.TypeName;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/**
 * A first load through {@code COPY}, in the transaction that the store then commits. The tables that this run has created
 * get their primary and foreign keys after their rows. An older one keeps them, since others may depend on them.
 */
final class PostgresBulkLoad implements BulkLoad {
    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final SqlGraph graph;
    private final Map<TypeName, Place> places = new HashMap<>();
    private final Deque<String> postponed = new ArrayDeque<>();
    private @Nullable OpenCopy open;

    /** A type's table, with the columns of its properties as they were at the start. */
    private record Place(GraphTable table, List<Property> properties, List<PropertyColumns> columns, long digestMask) {}

    private record OpenCopy(Place place, BitSet exact, CopyIn stream) {}

    private PostgresBulkLoad(TargetConnection database, GraphCatalog catalog, SqlGraph graph) {
        this.database = database;
        this.catalog = catalog;
        this.graph = graph;
    }

    /** Null if a pool hides the driver. */
    static @Nullable PostgresBulkLoad of(TargetConnection database, GraphCatalog catalog, SqlGraph graph) {
        return database.call(() -> database.connection().isWrapperFor(PGConnection.class))
                ? new PostgresBulkLoad(database, catalog, graph)
                : null;
    }

    @Override
    public void start(Map<TypeName, List<Property>> types) {
        database.run(() -> {
            for (Map.Entry<TypeName, List<Property>> type : types.entrySet()) {
                GraphTable table = graph.table(type.getKey());
                List<PropertyColumns> columns = new ArrayList<>();
                for (Property property : type.getValue()) {
                    table.declare(property);
                    columns.add(table.columns(property.name()));
                }
                PostgresDigests digests = graph.reader().digests(type.getKey());
                places.put(
                        type.getKey(),
                        new Place(table, type.getValue(), columns, digests == null ? 0 : digests.mask()));
            }
            postpone("f");
            postpone("p");
        });
    }

    private void postpone(String kind) throws SQLException {
        for (String table : catalog.created()) {
            String sql = database.qualified(table);
            for (@Nullable
            Object[] key : database.list(
                    "SELECT conname::text, pg_get_constraintdef(oid) FROM pg_catalog.pg_constraint WHERE conrelid = ?::regclass AND contype = ?",
                    sql,
                    kind)) {
                String name = database.names().quote(String.valueOf(key[0]));
                database.execute("ALTER TABLE " + sql + " DROP CONSTRAINT " + name);
                postponed.push("ALTER TABLE " + sql + " ADD CONSTRAINT " + name + " " + key[1]);
            }
        }
    }

    @Override
    public Runnable prepare(MergedRows rows) {
        Place place = Objects.requireNonNull(places.get(rows.type()));
        List<CopyText.Part> parts = CopyText.of(database.dialect(), place.columns(), place.digestMask(), rows);
        return () -> database.run(() -> {
            for (CopyText.Part part : parts) {
                CopyIn stream = copy(place, part.exact());
                place.table().explainingDuplicates(() -> stream.writeToCopy(part.text(), 0, part.text().length));
            }
        });
    }

    /** One statement takes all rows that have the same columns, so that the server need not wait for the next. */
    private CopyIn copy(Place place, BitSet exact) throws SQLException {
        if (open == null
                || !open.place().table().equals(place.table())
                || !open.exact().equals(exact)) {
            endCopy();
            List<String> names = new ArrayList<>(place.table().key());
            names.add(place.table().mark());
            place.columns().forEach(columns -> names.add(columns.column()));
            for (int i : exact.stream().toArray()) {
                String property = place.properties().get(i).name();
                place.table().needJson(property);
                names.add(Objects.requireNonNull(place.table().columns(property).json()));
            }
            String sql = "COPY " + place.table().sql() + " (" + String.join(", ", names) + ") FROM STDIN";
            open = new OpenCopy(
                    place,
                    exact,
                    database.connection()
                            .unwrap(PGConnection.class)
                            .getCopyAPI()
                            .copyIn(sql));
        }
        return open.stream();
    }

    private void endCopy() throws SQLException {
        OpenCopy last = open;
        open = null;
        if (last != null) {
            last.place().table().explainingDuplicates(last.stream()::endCopy);
        }
    }

    @Override
    public void finish() {
        database.run(() -> {
            endCopy();
            for (String statement : postponed) {
                database.execute(statement);
            }
        });
    }

    /** A connection does nothing else, not even a rollback, while it copies. */
    void cancel() {
        try {
            if (open != null && open.stream().isActive()) {
                open.stream().cancelCopy();
            }
        } catch (SQLException lost) {
            // The run is stopping for an earlier reason, and the server gives up the copy with the connection.
        }
    }
}
