package io.graflo.jdbc;

import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.spi.Column;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** H2, the embedded database. */
final class H2Dialect extends SqlDialect {
    /** Otherwise a mistyped path makes an empty database, and a result is gathered before its first row. */
    private static final Map<String, String> READING = Map.of("IFEXISTS", "TRUE", "LAZY_QUERY_EXECUTION", "TRUE");

    /**
     * With a delay, another thread saves tables, indexes and the undo log one after the other while they change, and a
     * process that is killed leaves them in disagreement. Without one, they are saved between two changes.
     */
    private static final Map<String, String> WRITING = Map.of("WRITE_DELAY", "0");

    private static final Pattern NO_OWN_FILE = Pattern.compile("JDBC:H2:(?:TCP|SSL|MEM):");

    H2Dialect() {
        super("H2", ChronoUnit.NANOS);
    }

    @Override
    String configure(String url, Properties settings, boolean reading) {
        String upper = url.toUpperCase(Locale.ROOT);
        Map<String, String> defaults =
                reading ? READING : NO_OWN_FILE.matcher(upper).lookingAt() ? Map.of() : WRITING;
        defaults.forEach((name, value) -> {
            if (!upper.contains(";" + name + "=")) {
                settings.setProperty(name, value);
            }
        });
        return url;
    }

    /** A borrowed connection comes without {@link #WRITING}. Only an administrator can set the delay. */
    @Override
    void start(SqlConnection database, boolean reading) throws SQLException {
        super.start(database, reading);
        if (database.isBorrowed() && !reading) {
            for (@Nullable
            Object[] delay : database.list(setting("WRITE_DELAY") + " AND setting_value <> '0' AND"
                    + " (SELECT is_admin FROM information_schema.users WHERE user_name = CURRENT_USER)")) {
                database.undoOnReturn(() -> database.execute("SET WRITE_DELAY " + delay[0]));
                database.execute("SET WRITE_DELAY 0");
            }
        }
    }

    @Override
    String timeZoneQuery() {
        return setting("TIME ZONE");
    }

    private static String setting(String name) {
        return "SELECT DISTINCT setting_value FROM information_schema.settings WHERE setting_name = '" + name + "'";
    }

    @Override
    public @Nullable Object nearest(Object value) {
        if (value instanceof BigDecimal decimal) {
            BigDecimal stripped = decimal.stripTrailingZeros();
            return decimal.scale() <= Math.max(0, stripped.scale()) ? value : stripped;
        }
        if (value.equals(-0.0)) {
            return 0.0;
        }
        return ExactCells.isInCalendar(value) ? value : null;
    }

    @Override
    public int longestList() {
        return 65_536;
    }

    @Override
    public boolean hasUnlimitedNumeric() {
        return false;
    }

    @Override
    public boolean hasTransactionalDdl() {
        return false;
    }

    @Override
    public boolean hasHashJoin() {
        return false;
    }

    @Override
    public Set<String> systemColumns() {
        return Set.of("_ROWID_");
    }

    @Override
    public String upsert(String table, List<Column> columns, List<String> key, Map<String, String> updates) {
        List<String> names = Column.names(columns);
        String values = columns.stream()
                .map(column -> "CAST(? AS " + typeName(column.type()) + ")")
                .collect(Collectors.joining(", "));
        return merge(
                table,
                "(VALUES (" + values + ")) AS " + ARRIVING + " (" + String.join(", ", names) + ")",
                names,
                key,
                updates);
    }

    /** H2 has no locks by name, so a second connection inserts the row and never commits it. */
    @Override
    public boolean tryLock(TargetConnection database, String name, SqlConnection.Task createCatalog, String claim)
            throws SQLException {
        database.transaction(createCatalog);
        SqlConnection holder = database.openCompanion();
        long patience = holder.number("SELECT LOCK_TIMEOUT()");
        holder.undoOnReturn(() -> holder.execute("SET LOCK_TIMEOUT " + patience));
        holder.execute("SET LOCK_TIMEOUT 1");
        try {
            holder.execute(claim);
            return true;
        } catch (SQLException e) {
            // If it finds no such table, each connection has a database of its own in memory.
            return SqlFailure.of(e).is("42S");
        }
    }

    @Override
    public void addUnchecked(SqlConnection database, String table, String constraint) throws SQLException {
        database.execute("ALTER TABLE " + table + " ADD " + constraint + " NOCHECK");
    }

    @Override
    public String constraintsQuery() {
        return "SELECT constraint_name FROM information_schema.table_constraints WHERE table_schema = ? AND table_name = ?";
    }

    /** A database is its file, or else its name in this JVM. */
    @Override
    public String identityQuery() {
        return "SELECT DATABASE_PATH(), DATABASE()";
    }

    /** H2 keeps a view's query with every table's name qualified and quoted. */
    @Override
    public void addUnderlying(SqlConnection database, TableName table, Set<TableName> found) throws SQLException {
        String query = """
                SELECT t.table_schema, t.table_name FROM information_schema.views v, information_schema.tables t
                WHERE v.table_schema = ?1 AND v.table_name = ?2
                AND POSITION(QUOTE_IDENT(t.table_schema) || '.' || QUOTE_IDENT(t.table_name) IN v.view_definition) > 0
                UNION SELECT synonym_for_schema, synonym_for FROM information_schema.synonyms
                WHERE synonym_schema = ?1 AND synonym_name = ?2""";
        if (found.add(table)) {
            for (@Nullable Object[] row : database.list(query, String.valueOf(table.schema()), table.name())) {
                addUnderlying(database, new TableName((String) row[0], String.valueOf(row[1])), found);
            }
        }
    }
}
