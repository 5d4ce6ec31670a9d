package io.graflo.spark;

import io.graflo.testing.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Input for the library manifest, in which nearly every vertex and edge comes several times with other values. */
final class Library {
    private Library() {}

    /** As a spreadsheet saves it. Some cells hold line breaks and what looks like a row, and some rows are faulty. */
    static String loans(int rows, long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("\uFEFFLoans of the year\r\n\r\n");
        text.append("Card; name ;phone;shelf;price;title;bought;desk;note\r\n");
        for (int i = 0; i < rows; i++) {
            int card = random.nextInt(60);
            text.append(String.join(
                            ";",
                            i % 53 == 7 ? "x" + card : i % 59 == 3 ? "" : "" + card,
                            pick(random, "", "Zoë " + card % 20, "Zoë " + card % 20),
                            pick(random, "", "555-" + card % 25),
                            pick(random, "", "A", "B", "7"),
                            pick(random, "1.5", "1.50", "2", "2.000", ""),
                            pick(random, "", "title " + i, "\"two\r\n1;lines;;A;9;\"\"" + i + "\"\"\n\"", "5\" disk"),
                            i % 41 == 5 ? "2031-02-30" : pick(random, "", "2031-03-" + (10 + i % 19)),
                            pick(random, "north", "south"),
                            i % 67 == 9 ? "one;too many" : i % 71 == 2 ? "\"stray\"text" : pick(random, "", "n" + i)))
                    .append(i % 13 == 0 ? "\r\n\r\n" : "\r\n");
        }
        return text.toString();
    }

    /** JSON objects with every field that the resources with lookups read. */
    static List<String> calls(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{'card':" + i % 80 + ",'phone':'" + (i % 17 == 0 ? "" : "555-" + i % 30)
                        + "','name':'Zoë "
                        + i % 23 + "','shelf':'A','price':" + (i % 9 == 0 ? "1.50000000000000000001" : "1.5")
                        + ",'desk':'north','note':'call " + i + "'" + (i == count - 1 ? ",'title':'last'}" : "}"))
                .map(json -> json.replace('\'', '"'))
                .toList();
    }

    /** The rows of all tables of a graph in H2 or PostgreSQL. */
    static List<String> tables(String url) {
        List<String> all = new ArrayList<>();
        String catalog = url.startsWith("jdbc:h2") ? "\"_GRAFLO_TABLES\"" : "_graflo_tables";
        for (List<Object> table : Sql.rows(url, "SELECT table_name FROM " + catalog)) {
            // A row's mark depends on the transaction that wrote it, so only its presence is compared.
            String columns = Sql.rows(
                            url,
                            "SELECT column_name FROM information_schema.columns WHERE table_name = '" + table.get(0)
                                    + "' ORDER BY ordinal_position")
                    .stream()
                    .map(column -> "\"" + column.get(0) + "\"")
                    .map(column -> column.equalsIgnoreCase("\"_graflo_row\"") ? column + " IS NULL" : column)
                    .collect(Collectors.joining(", "));
            Sql.rows(url, "SELECT " + columns + " FROM \"" + table.get(0) + "\"")
                    .forEach(row -> all.add(table + " " + row));
        }
        return all.stream().sorted().toList();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
