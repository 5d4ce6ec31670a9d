package io.graflo.jdbc.graph;

import io.graflo.jdbc.ColumnType;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlDialect;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.StoredValues;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The rows of one batch for one table. Making it adds the columns that they need, and {@link #run} writes them. */
final class BatchUpsert {
    private final SqlConnection database;
    private final GraphTable table;
    private final List<Row> rows;

    /** For each property that some row has, a cell for each row. */
    private final Map<String, List<PropertyColumns.Cell>> cells = new LinkedHashMap<>();

    private final Predicate<String> updated;

    /** A vertex or edge, with the text for each key column. */
    record Row(List<String> key, Map<String, Object> properties) {}

    /** Takes rows with those properties, of which a repeat changes the {@code updated} ones. */
    BatchUpsert(
            SqlConnection database,
            GraphTable table,
            List<Property> properties,
            Predicate<String> updated,
            List<Row> rows)
            throws SQLException {
        this.database = database;
        this.table = table;
        this.rows = rows;
        this.updated = updated;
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
            if (!column.stream().allMatch(PropertyColumns.Cell.ABSENT::equals)) {
                cells.put(name, column);
            }
        }
    }

    void run() throws SQLException {
        try (PreparedStatement statement = database.connection().prepareStatement(sql())) {
            for (int i = 0; i < rows.size(); i++) {
                bind(statement, i);
                statement.addBatch();
            }
            statement.executeBatch();
        }
    }

    private String sql() {
        SqlDialect dialect = database.dialect();
        Map<String, String> types = new LinkedHashMap<>();
        Map<String, String> updates = new LinkedHashMap<>();
        table.key().forEach(column -> types.put(column, dialect.keyType()));
        for (String property : cells.keySet()) {
            PropertyColumns columns = table.columns(property);
            types.put(columns.column(), dialect.typeName(columns.type()));
            if (columns.json() != null) {
                types.put(columns.json(), dialect.typeName(ColumnType.TEXT));
            }
            if (updated.test(property)) {
                columns.update(updates);
            }
        }
        return dialect.upsert(table.sql(), types, table.key(), updates);
    }

    private void bind(PreparedStatement statement, int row) throws SQLException {
        int index = 1;
        for (String key : rows.get(row).key()) {
            statement.setString(index++, StoredValues.shortKey(key));
        }
        for (Map.Entry<String, List<PropertyColumns.Cell>> property : cells.entrySet()) {
            PropertyColumns columns = table.columns(property.getKey());
            PropertyColumns.Cell cell = property.getValue().get(row);
            database.dialect().bind(statement, index++, columns.type(), cell.typed());
            if (columns.json() != null) {
                statement.setString(index++, cell.json());
            }
        }
    }
}
