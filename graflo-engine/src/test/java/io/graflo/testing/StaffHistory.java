package io.graflo.testing;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A source whose people come, change and go at random. A person has one record, or several that fold together. */
final class StaffHistory {
    private final Random random;
    private final Map<String, String> people = new TreeMap<>();

    StaffHistory(long seed) {
        random = new Random(seed);
    }

    /** All records that the source has now. */
    String export() {
        return String.join("", people.values());
    }

    /** Changes some people, and gives just the records that say so. */
    String nextDay() {
        StringBuilder changes = new StringBuilder();
        for (int person = 0; person < 12; person++) {
            // The last name is too long to be its own key in a database.
            String name = person == 11 ? "long".repeat(80) : "p" + person;
            String deletion = "{'name': '" + name + "', 'op': 'd'}\n";
            // The first person always stays, so that there is a record.
            int event = person == 0 ? 0 : random.nextInt(7);
            if (event == 2 || event == 3) {
                changes.append(random.nextBoolean() ? records(name) : "").append(deletion);
                people.remove(name);
            }
            if (event <= 2) {
                people.put(name, records(name));
                changes.append(people.get(name));
            }
        }
        return changes.toString();
    }

    private String records(String name) {
        StringBuilder records = new StringBuilder();
        for (int left = random.nextInt(3); left >= 0; left--) {
            records.append("{'name': '" + name + "'"
                    + field("phone", "'1'", "''", "7", "[1, 'x']", "null")
                    + field("pay", "'12.50'", "'12.5'", "'0.1000000000000000000001'")
                    + field("region", "1")
                    + field("team", "'Ops'", "'Law'", "'Art'")
                    + field("motto", "'go'", "'stop'")
                    + field("role", "'a'", "'b'")
                    + field("site", "'Hull'", "'York'")
                    + field("day", "1", "2")
                    + "}\n");
        }
        return records.toString();
    }

    private String field(String name, String... values) {
        return random.nextInt(4) == 0 ? "" : ", '" + name + "': " + values[random.nextInt(values.length)];
    }
}
