package io.graflo.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.sources.SourcesManifest;
import io.graflo.testing.tables.TablesManifest;
import io.graflo.testing.tables.Trips;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program's pool in the place of an address. Its sessions outlive a run, and must come back as they were. */
class DataSourceTest {
    @TempDir
    Path folder;

    private final List<Connection> sessions = new ArrayList<>();
    private final Deque<Connection> idle = new ArrayDeque<>();
    private String url;

    /** A pool that resets nothing. */
    private DataSource pool(String database, String zone) {
        url = switch (database) {
            case "postgresql" -> PostgresServer.shared().newDatabase();
            default -> "jdbc:h2:" + folder.resolve("db");
        };
        return proxy(DataSource.class, (source, asked, none) -> {
            assertThat(asked.getName()).isEqualTo("getConnection");
            if (idle.isEmpty()) {
                Connection fresh = DriverManager.getConnection(url);
                fresh.createStatement().execute("SET TIME ZONE '" + zone + "'");
                sessions.add(fresh);
                idle.add(fresh);
            }
            Connection session = idle.pop();
            return proxy(Connection.class, (connection, method, arguments) -> {
                if (method.getName().equals("close")) {
                    idle.push(session);
                    return null;
                }
                try {
                    return method.invoke(session, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            });
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(DataSourceTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @AfterEach
    void everySessionIsBackAsItWas() throws SQLException {
        assertThat(idle).containsExactlyInAnyOrderElementsOf(sessions);
        for (Connection session : sessions) {
            try (session;
                    ResultSet zone = session.createStatement()
                            .executeQuery("SELECT EXTRACT(TIMEZONE_HOUR FROM CURRENT_TIMESTAMP)")) {
                zone.next();
                assertThat(zone.getInt(1)).isEqualTo(9);
                assertThat(session.getAutoCommit()).isTrue();
                assertThat(session.isReadOnly()).isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "h2"})
    void holdsAGraph(String database) {
        DataSource dataSource = pool(database, "Asia/Tokyo");
        RunOptions options = RunOptions.builder().directory(folder).build();
        List<Map<String, Object>> trips = List.of(Map.of("id", 1, "started", Instant.EPOCH));

        assertThatThrownBy(() -> StoredGraph.open(TablesManifest.INSTANCE, dataSource))
                .hasMessageContaining("there is no graph");
        new Ingest(TablesManifest.INSTANCE, dataSource).records("trips", trips).run(options);

        try (StoredGraph graph = StoredGraph.open(TablesManifest.INSTANCE, dataSource)) {
            assertThat(graph.vertices()).containsExactly(new Trips(1L, null, Instant.EPOCH));
            // Neither the last run's lock nor the reader keeps this one from adding a column for the number.
            new Ingest(TablesManifest.INSTANCE, url)
                    .records("trips", List.of(Map.of("id", 1, "driver", 5)))
                    .run(options);
            assertThat(graph.find(Trips.class, 1)).contains(new Trips(1L, 5L, Instant.EPOCH));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "h2"})
    void isTheSourceAndTheTargetOfABuild(String database) {
        DataSource dataSource = pool(database, "Asia/Tokyo");
        Sql.execute(
                url,
                "CREATE TABLE sample (\"id\" BIGINT PRIMARY KEY, born DATE)",
                "INSERT INTO sample VALUES (1, DATE '2031-05-01')");
        RunOptions options = RunOptions.builder()
                .directory(folder)
                .dataSource("source", dataSource)
                .build();

        for (int id = 2; id < 5; id++) {
            Sql.execute(url, "INSERT INTO sample VALUES (" + id + ", NULL)", "UPDATE sample SET born = born + 1");
            BuildResult result = new Build(SourcesManifest.INSTANCE, dataSource)
                    .dataset("synced")
                    .run(options);
            assertThat(result.problems()).isEmpty();
            assertThat(result.summary().failures()).isEmpty();
        }

        assertThat(Sql.rows(url, "SELECT * FROM synced ORDER BY 1"))
                .hasSize(4)
                .isEqualTo(Sql.rows(url, "SELECT * FROM sample ORDER BY 1"));
    }
}
