package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Batch;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.StoredValues;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one batch for one table. Making it adds the columns that they need, and {@link #run} writes them. */
final class BatchUpsert {
    private final TargetConnection database;
    private final GraphTable table;
    private final List<? extends Batch.Row> rows;

    /** For each property that some row has, a cell for each row. */
    private final Map<String, List<PropertyColumns.Cell>> cells = new LinkedHashMap<>();

    private final Predicate<String> updated;

    /** Whether the rows have all their values, so that a stored one which they lack goes. */
    private final boolean replaces;

    /** Takes rows with those properties, of which a repeat changes the {@code updated} ones. */
    BatchUpsert(
            TargetConnection database,
            GraphTable table,
            List<Property> properties,
            Predicate<String> updated,
            boolean replaces,
            List<? extends Batch.Row> rows)
            throws SQLException {
        this.database = database;
        this.table = table;
        this.rows = rows;
        this.updated = updated;
        this.replaces = replaces;
        for (Property property : properties) {
            table.declare(property);
            String name = property.name();
            PropertyColumns columns = table.columns(name);
            List<PropertyColumns.Cell> column = rows.stream()
                    .map(row ->
                            columns.cell(database.dialect(), row.properties().get(name)))
                    .toList();
            if (column.stream().anyMatch(cell -> cell.json() != null)) {
                table.needJson(name);
            }
            if (replaces || !column.stream().allMatch(PropertyColumns.Cell.ABSENT::equals)) {
                cells.put(name, column);
            }
        }
    }

    /** @param marks gives that of each row, by its position */
    void run(IntToLongFunction marks) throws SQLException {
        List<Column> written = new ArrayList<>();
        Map<String, String> updates = new LinkedHashMap<>();
        table.key().forEach(column -> written.add(new Column(column, DataType.TEXT)));
        written.add(new Column(table.mark(), DataType.of(DataType.Kind.BIGINT)));
        for (String property : cells.keySet()) {
            PropertyColumns columns = table.columns(property);
            written.add(new Column(columns.column(), columns.type()));
            if (columns.json() != null) {
                written.add(new Column(columns.json(), DataType.TEXT));
            }
            if (replaces) {
                Stream.of(columns.column(), columns.json())
                        .filter(Objects::nonNull)
                        .forEach(name -> updates.put(name, SqlDialect.ARRIVING + "." + name));
            } else if (updated.test(property)) {
                columns.update(updates);
            }
        }
        if (replaces || !updates.isEmpty()) {
            // Someone else's row stays theirs, and a merged one has no digest.
            updates.put(
                    table.mark(),
                    SqlDialect.STORED + "." + table.mark() + " * 0"
                            + (replaces ? " + " + SqlDialect.ARRIVING + "." + table.mark() : ""));
        }
        table.explainingDuplicates(() -> database.executeForEach(
                database.dialect().upsert(table.sql(), written, table.key(), updates),
                written,
                IntStream.range(0, rows.size())
                        .<@Nullable Object[]>mapToObj(row -> values(row, marks.applyAsLong(row)))
                        .iterator()));
    }

    private @Nullable Object[] values(int row, long mark) {
        List<@Nullable Object> values = new ArrayList<>();
        rows.get(row).keys().forEach(key -> values.add(StoredValues.shortKey(key)));
        values.add(mark);
        cells.forEach((property, column) -> {
            values.add(column.get(row).typed());
            if (table.columns(property).json() != null) {
                values.add(column.get(row).json());
            }
        });
        return values.toArray();
    }
}
