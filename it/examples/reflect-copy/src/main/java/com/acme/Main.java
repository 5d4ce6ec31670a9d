package com.acme;

import com.acme.graph.warehouse.WarehouseManifest;
import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.run.RunOptions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/** Copies a table from one database to another, and prints the copy's definition and rows. */
public final class Main {
    private static final String SOURCE = "jdbc:h2:mem:erp";
    private static final String TARGET = "jdbc:h2:mem:warehouse";

    public static void main(String[] args) throws SQLException {
        try (Connection source = DriverManager.getConnection(SOURCE);
                Connection target = DriverManager.getConnection(TARGET)) {
            source.createStatement().execute("RUNSCRIPT FROM 'erp.sql'");

            RunOptions options = RunOptions.builder().environment(Map.of("GRAFLO_ERP_URL", SOURCE)).build();
            BuildResult result = new Build(WarehouseManifest.INSTANCE, TARGET).dataset("parts").run(options);
            if (result.failed()) {
                throw new IllegalStateException(result.outcomes().get(0).reason());
            }

            print(target, """
                    SELECT CONCAT_WS(' ', column_name, DATA_TYPE_SQL('PUBLIC', 'PARTS', 'TABLE', dtd_identifier),
                      CASE is_nullable WHEN 'NO' THEN 'NOT NULL' END)
                    FROM information_schema.columns WHERE table_name = 'PARTS' ORDER BY ordinal_position""");
            print(target, "SELECT CONCAT_WS(' ', code, name, stock, price) FROM parts");
        }
    }

    private static void print(Connection database, String query) throws SQLException {
        try (ResultSet rows = database.createStatement().executeQuery(query)) {
            while (rows.next()) {
                System.out.println(rows.getString(1));
            }
        }
    }
}
