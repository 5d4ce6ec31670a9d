package io.graflo.bench.neo4j;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.graflo.bench.Json;
import io.graflo.bench.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The Cypher that a user would write in place of a manifest. {@code LOAD CSV} reads no JSON and cannot take a relation
 * from data, so such input is first cut into a CSV file per relation, which is not timed.
 */
final class LoadCsv {
    private final Path imports;
    private final List<String> statements = new ArrayList<>();

    private LoadCsv(Path imports) {
        this.imports = imports;
    }

    /** Writes the CSV files into the server's folder, and gives the statements that load them. */
    static List<String> statements(Workload workload, Path file, Path imports) throws IOException {
        LoadCsv load = new LoadCsv(imports);
        switch (workload) {
            case PRICES -> load.prices(file);
            case EVENTS -> load.events(file);
            case PACKAGES -> load.packages(file);
        }
        return load.statements;
    }

    private void prices(Path file) throws IOException {
        Files.copy(file, imports.resolve("prices.csv"), StandardCopyOption.REPLACE_EXISTING);
        unique("ticker", "n.symbol");
        unique("metric", "(n.name, n.value)");
        load("prices", """
                MERGE (t:ticker {symbol: row.Symbol})
                FOREACH (pair IN [pair IN [['Open', round(toFloat(row.Open), 3)], ['Close', round(toFloat(row.Close), 3)],
                    ['Volume', toFloat(row.Volume)]] WHERE pair[1] > 0] |
                  MERGE (m:metric {name: pair[0], value: pair[1]})
                  MERGE (t)-[:_related {observed_at: row.Date + 'T12:00:00Z'}]->(m))""");
    }

    private void events(Path file) throws IOException {
        List<String> header = List.of("userUrl", "countryCode", "itemCode", "priceCents", "itemCount", "occurredAt");
        Map<String, List<List<String>>> byType = new TreeMap<>();
        Json.forEach(file, value -> {
            Map<String, @Nullable Object> event = Json.object(value);
            byType.computeIfAbsent(text(event, "eventType"), type -> new ArrayList<>(List.of(header)))
                    .add(header.stream().map(field -> text(event, field)).toList());
        });
        unique("user", "n.user_id");
        unique("item", "n.sku");
        for (Map.Entry<String, List<List<String>>> type : byType.entrySet()) {
            write(type.getKey(), type.getValue());
            load(type.getKey(), """
                    MERGE (u:user {user_id: last(split(row.userUrl, '/'))}) SET u.country_code = row.countryCode
                    MERGE (i:item {sku: substring(row.itemCode, 4)}) SET i.price_cents = toInteger(row.priceCents)
                    MERGE (u)-[:RELATION {occurred_at: row.occurredAt, item_count: toInteger(row.itemCount)}]->(i)""".replace("RELATION", type.getKey()));
        }
    }

    private void packages(Path file) throws IOException {
        List<List<String>> packages = new ArrayList<>(List.of(List.of("name", "version", "email", "maintainer")));
        Map<String, List<List<String>>> byRelation = new TreeMap<>();
        Json.forEach(file, value -> {
            Map<String, @Nullable Object> record = Json.object(value);
            Map<String, @Nullable Object> maintainer = Json.object(record.get("maintainer"));
            packages.add(List.of(
                    text(record, "name"),
                    text(record, "version"),
                    text(maintainer, "email"),
                    text(maintainer, "name")));
            Json.object(record.get("dependencies")).forEach((key, items) -> {
                for (Object item : (List<?>) Objects.requireNonNull(items)) {
                    if (Json.object(item).get("name") instanceof String name) {
                        byRelation
                                .computeIfAbsent(
                                        key.replace('-', '_'),
                                        relation -> new ArrayList<>(List.of(List.of("source", "target"))))
                                .add(List.of(text(record, "name"), name));
                    }
                }
            });
        });
        unique("package", "n.name");
        unique("maintainer", "n.email");
        write("packages", packages);
        load("packages", """
                MERGE (p:package {name: row.name}) SET p.version = row.version
                MERGE (m:maintainer {email: row.email}) SET m.name = row.maintainer
                MERGE (m)-[:_related]->(p)""");
        for (Map.Entry<String, List<List<String>>> relation : byRelation.entrySet()) {
            write(relation.getKey(), relation.getValue());
            load(
                    relation.getKey(),
                    "MERGE (s:package {name: row.source}) MERGE (t:package {name: row.target}) MERGE (s)-[:"
                            + relation.getKey() + "]->(t)");
        }
    }

    private void unique(String label, String key) {
        statements.add("CREATE CONSTRAINT FOR (n:" + label + ") REQUIRE " + key + " IS UNIQUE");
    }

    private void load(String name, String clauses) {
        statements.add("LOAD CSV WITH HEADERS FROM 'file:///" + name + ".csv' AS row CALL (row) { " + clauses
                + " } IN TRANSACTIONS OF 5000 ROWS");
    }

    private void write(String name, List<List<String>> rows) throws IOException {
        try (CsvWriter writer = CsvWriter.builder().build(imports.resolve(name + ".csv"))) {
            rows.forEach(writer::writeRecord);
        }
    }

    private static String text(Map<String, ?> record, String field) {
        return String.valueOf(record.get(field));
    }
}
