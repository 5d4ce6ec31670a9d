package io.graflo.jdbc.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.run.RunOptions;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.schema.Condition;
import io.graflo.spi.Address;
import io.graflo.spi.Rows;
import io.graflo.testing.sources.SourcesManifest;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A database whose table {@code sample} is read, on a machine that is not in UTC. */
abstract class SourceWorkspace {
    @TempDir
    Path folder;

    String source;
    private final TimeZone zone = TimeZone.getDefault();

    abstract String emptyDatabase();

    @BeforeEach
    final void startEmpty() {
        source = emptyDatabase();
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
    }

    @AfterEach
    final void restoreZone() {
        TimeZone.setDefault(zone);
    }

    final void execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(source);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    final Rows open(String schema, Condition... filters) {
        Table table = new Table(
                null,
                schema,
                "sample",
                "s",
                List.of(),
                List.of(new Table.Selection("s", null, null)),
                List.of(filters));
        return new JdbcTableReader().open(table, new Address(source, null, null));
    }

    final List<List<Object>> read(Condition... filters) {
        List<List<Object>> all = new ArrayList<>();
        try (Rows rows = open(null, filters)) {
            for (Object[] row = rows.next(); row != null; row = rows.next()) {
                all.add(Arrays.asList(row));
            }
        }
        return all;
    }

    /** The first column of the rows that a comparison keeps. */
    final List<Object> idsWhere(String column, Condition.Comparator comparator, Object value) {
        return read(new Condition.Comparison(column, comparator, value)).stream()
                .map(row -> row.get(0))
                .toList();
    }

    final List<String> reflectedTypes() {
        try (Rows rows = open(null)) {
            return rows.describe().stream()
                    .map(column -> column.type().toString())
                    .toList();
        }
    }

    final String h2() {
        return "jdbc:h2:" + folder.resolve("target");
    }

    /** Builds a dataset of sources.yaml, and checks that no row is set aside. */
    final BuildResult build(String dataset, String target) {
        BuildResult result = new Build(SourcesManifest.INSTANCE, target)
                .dataset(dataset)
                .run(RunOptions.builder()
                        .directory(folder)
                        .environment(Map.of("GRAFLO_SOURCE_URL", source))
                        .build());
        assertThat(result.failed() || result.setAside()).as("%s", result).isFalse();
        return result;
    }
}
