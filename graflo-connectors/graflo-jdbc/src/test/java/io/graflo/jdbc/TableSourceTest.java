package io.graflo.jdbc;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Table;
import io.graflo.testing.SourceContract;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

class TableSourceTest extends SourceContract {
    @BeforeEach
    void nameTheDatabase() {
        environment.put("GRAFLO_SOURCE_URL", "jdbc:h2:" + folder.resolve("source"));
    }

    @Override
    protected Connector connector() {
        return new Connector(
                "items",
                List.of(),
                new Table(
                        null,
                        null,
                        "items",
                        "base",
                        List.of(),
                        List.of(new Table.Selection("base", null, null)),
                        List.of()),
                null);
    }

    @Override
    protected void publish(List<Item> items) throws SQLException {
        try (Connection database = DriverManager.getConnection(environment.get("GRAFLO_SOURCE_URL"));
                Statement create = database.createStatement()) {
            create.execute("CREATE TABLE IF NOT EXISTS items (\"id\" BIGINT PRIMARY KEY, \"name\" VARCHAR)");
            try (PreparedStatement merge = database.prepareStatement("MERGE INTO items VALUES (?, ?)")) {
                for (Item item : items) {
                    merge.setLong(1, item.id());
                    merge.setString(2, item.name());
                    merge.execute();
                }
            }
        }
    }
}
