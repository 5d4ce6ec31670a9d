package io.graflo.jdbc.table;

import io.graflo.jdbc.SourceDialect;
import io.graflo.jdbc.SqlConnection;
import io.graflo.runtime.schema.Condition;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes filters as SQL, and collects their operands as parameters. */
final class WhereClause {
    private final QueryScope scope;
    private final SourceDialect dialect;
    private final List<@Nullable Object> parameters = new ArrayList<>();
    private final Set<QueryScope.Column> times = new LinkedHashSet<>();

    WhereClause(QueryScope scope, SourceDialect dialect) {
        this.scope = scope;
        this.dialect = dialect;
    }

    /** The columns that are compared with a time. */
    Set<QueryScope.Column> times() {
        return times;
    }

    List<?> parameters() {
        return Collections.unmodifiableList(parameters);
    }

    String all(List<Condition> conditions) {
        return join(conditions, " AND ");
    }

    private String join(List<Condition> conditions, String connective) {
        StringJoiner sql = new StringJoiner(connective, "(", ")");
        conditions.forEach(condition -> sql.add(sql(condition)));
        return sql.toString();
    }

    private String sql(Condition condition) {
        if (condition instanceof Condition.Comparison comparison) {
            return compare(scope.field(comparison.field()), comparison.comparator(), comparison.value());
        }
        Condition.Combination combination = (Condition.Combination) condition;
        List<Condition> operands = combination.operands();
        return switch (combination.connective()) {
            case AND -> all(operands);
            case OR -> join(operands, " OR ");
            case NOT -> not(operands.get(0));
            case IF_THEN -> "(" + not(operands.get(0)) + " OR " + sql(operands.get(1)) + ")";
        };
    }

    /** A comparison with null is false, as in a vertex filter, so its negation holds. SQL's NOT would drop the row. */
    private String not(Condition condition) {
        return "((" + sql(condition) + ") IS NOT TRUE)";
    }

    private String compare(QueryScope.Column column, Condition.Comparator comparator, @Nullable Object value) {
        return switch (comparator) {
            case EQ -> test(column, "=", value);
            case NE -> test(column, "<>", value);
            case GT -> test(column, ">", value);
            case GE -> test(column, ">=", value);
            case LT -> test(column, "<", value);
            case LE -> test(column, "<=", value);
            case IN -> in(column, (List<?>) Objects.requireNonNull(value));
            case IS_NULL -> column.sql() + " IS NULL";
            case IS_NOT_NULL -> column.sql() + " IS NOT NULL";
            case STARTS_WITH -> like(column, "", value, "%");
            case ENDS_WITH -> like(column, "%", value, "");
            case CONTAINS -> like(column, "%", value, "%");
        };
    }

    private String test(QueryScope.Column column, String operator, @Nullable Object value) {
        parameters.add(dialect.operand(column.type(), value));
        if (value instanceof Temporal) {
            times.add(column);
            return dialect.asTime(column.sql()) + " " + operator + " " + dialect.asTime("?");
        }
        return column.sql() + " " + operator + " ?";
    }

    private String in(QueryScope.Column column, List<?> values) {
        values.forEach(value -> parameters.add(dialect.operand(column.type(), value)));
        return values.isEmpty() ? "1 = 0" : column.sql() + " IN (" + SqlConnection.marks(values.size()) + ")";
    }

    private String like(QueryScope.Column column, String before, @Nullable Object value, String after) {
        String pattern = value instanceof String text ? before + text.replaceAll("[!%_]", "!$0") + after : null;
        return test(column, "LIKE", pattern) + " ESCAPE '!'";
    }
}
