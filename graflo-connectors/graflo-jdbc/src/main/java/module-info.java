/** SQL databases as sources, and as stores of graphs and tables. */
@SuppressWarnings("requires-automatic") // PostgreSQL's driver has only a name.
module io.graflo.jdbc {
    requires static org.jspecify;
    requires io.graflo.engine;
    requires java.sql;
    requires static org.checkerframework.checker.qual;
    requires static org.postgresql.jdbc;

    provides io.graflo.spi.GraphStoreProvider with
            io.graflo.jdbc.graph.SqlGraphProvider;
    provides io.graflo.spi.TableReader with
            io.graflo.jdbc.table.JdbcTableReader;
    provides io.graflo.spi.table.TableStoreProvider with
            io.graflo.jdbc.dataset.SqlTablesProvider;
}
