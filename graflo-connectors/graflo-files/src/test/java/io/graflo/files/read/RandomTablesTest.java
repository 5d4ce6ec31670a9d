package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.input.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Random tables, saved with remarks above, among and below their rows, give their records or a format to add. */
class RandomTablesTest extends FileFixture {
    private static final int TABLES = Integer.getInteger("graflo.tables", 3000);
    private static final List<String> NAMES =
            List.of("id", "name", "unit price", "day", "code", "q1", "note", "2031", "#");

    private static final List<List<String>> COLUMNS = List.of(
            List.of("1", "22", "-3", "400"),
            List.of("#1001", "#1002", "#1003"),
            List.of("A-17", "B-9", "C-100"),
            List.of("rome", "oslo", "bern", "New York"),
            List.of("Ann Lee", "Li, Al", "Bo; Cy", "two\nlines", "5\" pipe"),
            List.of("1.5", "0.25", "12.50", "n/a"),
            List.of("2031-05-01", "2030-12-24"),
            List.of("", "", "x", "call back"));

    private static final List<List<String>> ABOVE = List.of(
            List.of("Sales"),
            List.of("Sales in May"),
            List.of("# made by a tool"),
            List.of("# kinds a", "b"),
            List.of("Account:", "12345"),
            List.of("Exported", "2031-05-01"),
            List.of(""));

    private static final List<String> BELOW =
            List.of("(3 rows affected)", "End of the report", "# checked by hand", "");

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String line(List<String> cells, String delimiter, int width) {
        StringJoiner line = new StringJoiner(delimiter, "", "\n");
        for (int i = 0; i < Math.max(width, cells.size()); i++) {
            String cell = i < cells.size() ? cells.get(i) : "";
            boolean quoted = cell.contains(delimiter) || cell.contains("\n") || cell.contains("\"");
            line.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        }
        return line.toString();
    }

    @Test
    void giveTheirCleanFormOrStop() throws IOException {
        Random random = new Random(1);
        Input unnamed = input;
        List<String> wrong = new ArrayList<>();
        int stops = 0;
        for (int table = 0; table < TABLES; table++) {
            List<String> names = new ArrayList<>(NAMES);
            Collections.shuffle(names, random);
            names = names.subList(0, 2 + random.nextInt(4));
            List<List<String>> columns = new ArrayList<>(List.of(pick(random, COLUMNS.subList(0, 4))));
            while (columns.size() < names.size()) {
                columns.add(pick(random, COLUMNS));
            }
            String delimiter = pick(random, List.of(",", ";", "\t", "|"));
            int padding = random.nextBoolean() ? names.size() : 0;
            StringBuilder text = new StringBuilder();
            int remarks = random.nextBoolean() ? 0 : random.nextInt(4);
            for (int i = 0; i < remarks; i++) {
                text.append(line(pick(random, ABOVE), delimiter, padding));
            }
            text.append(line(names, delimiter, 0));
            StringJoiner records = new StringJoiner(" / ");
            for (int row = 2 + random.nextInt(6); row > 0; row--) {
                List<String> cells =
                        columns.stream().map(column -> pick(random, column)).toList();
                StringJoiner record = new StringJoiner(" ");
                for (int i = 0; i < cells.size(); i++) {
                    record.add(names.get(i) + "=" + cells.get(i).replace("\n", "\\n"));
                }
                records.add(record.toString());
                text.append(line(cells, delimiter, 0)).append(random.nextInt(12) == 0 ? line(names, delimiter, 0) : "");
            }
            text.append(line(List.of(pick(random, BELOW)), delimiter, padding));
            save("a.csv", text.toString());
            input = unnamed;
            String keys = random.nextBoolean()
                    ? null
                    : "names=" + names.get(names.get(0).contains(" ") ? 1 : 0);

            String read = read(format(keys)).replaceFirst(" / !\\d+$", "");

            boolean stopped = read.startsWith("stop") && read.contains("format: {");
            stops += stopped ? 1 : 0;
            if (stopped ? remarks == 0 : !read.equals(records.toString())) {
                wrong.add(keys + "\n" + text + read);
            }
        }
        assertThat(String.join("\n\n", wrong)).isEmpty();
        assertThat(stops).isLessThan(TABLES / 10);
    }
}
