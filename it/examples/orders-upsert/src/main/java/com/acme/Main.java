package com.acme;

import com.acme.graph.shop.ShopManifest;
import io.graflo.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Two days' exports arrive in a folder, and each is followed by a build. */
public final class Main {
    private static final String DATABASE = "jdbc:h2:mem:shop";

    public static void main(String[] args) throws IOException, SQLException {
        Path inbox = Files.createDirectories(Path.of("target/inbox"));
        Files.deleteIfExists(inbox.resolve("tuesday.jsonl"));
        try (Connection database = DriverManager.getConnection(DATABASE)) {
            for (String day : List.of("monday.jsonl", "tuesday.jsonl")) {
                Files.copy(Path.of("data", day), inbox.resolve(day), StandardCopyOption.REPLACE_EXISTING);
                if (Cli.run(ShopManifest.INSTANCE, "build", "--to", DATABASE) != Cli.OK) {
                    System.exit(1);
                }
                print(database);
            }
        }
    }

    private static void print(Connection database) throws SQLException {
        String query = "SELECT order_id, title, price__amount FROM order_taxes ORDER BY 1, 2";
        try (ResultSet rows = database.createStatement().executeQuery(query)) {
            while (rows.next()) {
                System.out.println("order " + rows.getLong(1) + ": " + rows.getString(2) + " " + rows.getBigDecimal(3));
            }
        }
    }
}
