package io.graflo.jdbc;

import io.graflo.spi.DataType;
import io.graflo.spi.table.ExactRows;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of a query, as the values that records hold. Closing it leaves the connection open. */
public final class QueryRows implements ExactRows {
    private final SqlConnection database;
    private final PreparedStatement statement;
    private final ResultSet result;
    private final List<String> columns = new ArrayList<>();
    private final List<ResultSetValues.Reader> readers = new ArrayList<>();

    QueryRows(SqlConnection database, PreparedStatement statement) throws SQLException {
        this.database = database;
        this.statement = statement;
        result = statement.executeQuery();
        ResultSetMetaData metadata = metadata();
        for (int i = 1; i <= metadata.getColumnCount(); i++) {
            columns.add(metadata.getColumnLabel(i));
            readers.add(database.dialect().reader(metadata, i));
        }
    }

    /** What the driver says of the columns. */
    public ResultSetMetaData metadata() throws SQLException {
        return result.getMetaData();
    }

    @Override
    public void readExactly(List<DataType> types) {
        try {
            ResultSetMetaData metadata = metadata();
            for (int i = 1; i <= types.size(); i++) {
                ResultSetValues.Reader usual = database.dialect().reader(metadata, i);
                readers.set(i - 1, ExactCells.reader(usual, metadata.getColumnType(i), types.get(i - 1)));
            }
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public List<String> columns() {
        return Collections.unmodifiableList(columns);
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        try {
            if (!result.next()) {
                return null;
            }
            @Nullable Object[] values = new Object[readers.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = readers.get(i).read(result, i + 1);
            }
            return values;
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public void close() {
        try {
            statement.close();
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }
}
