package io.graflo.jdbc;

import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns of a query that hold a value beyond their type, such as an infinite date, and gives them a type
 * that holds it: text, or JSON for a list. Each keeps its SQL type, for a target that has it.
 */
public final class ExceedingColumns {
    private ExceedingColumns() {}

    /**
     * Asks the database, which reads the query's rows once for all columns.
     *
     * @param labels what the query calls those columns
     */
    public static List<Column> widen(
            SqlConnection database, String query, List<?> parameters, List<String> labels, List<Column> columns)
            throws SQLException {
        StringJoiner tests = new StringJoiner(", ");
        BitSet tested = new BitSet();
        for (int i = 0; i < columns.size(); i++) {
            String column = "q." + database.names().quote(labels.get(i));
            String exceeds = database.dialect().exceeds(column, columns.get(i).type());
            if (exceeds != null) {
                tests.add("MAX(CASE WHEN " + exceeds + " THEN 1 ELSE 0 END)");
                tested.set(i);
            }
        }
        if (tested.isEmpty()) {
            return columns;
        }
        List<@Nullable Object[]> result = new ArrayList<>();
        database.forEach("SELECT " + tests + " FROM (" + query + ") q", parameters, result::add);
        List<Column> widened = new ArrayList<>(columns);
        int test = 0;
        for (int i = tested.nextSetBit(0); i >= 0; i = tested.nextSetBit(i + 1)) {
            if (result.get(0)[test++] instanceof Number flag && flag.intValue() == 1) {
                Column column = columns.get(i);
                DataType type = column.type().isScalar() ? DataType.TEXT : DataType.of(DataType.Kind.JSON);
                widened.set(
                        i,
                        new Column(
                                column.name(), type, column.required(), column.keyPosition(), column.sqlType(), null));
            }
        }
        return widened;
    }
}
