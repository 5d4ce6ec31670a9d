package io.graflo.cli;

import io.graflo.run.Summary;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The table that a run ends with. */
final class SummaryTable {
    private static final int COLUMNS = 7;

    /** Each row is a label and its numbers. A row without them is a remark, and may be as long as it likes. */
    private final List<List<String>> rows = new ArrayList<>();

    private SummaryTable() {}

    static String text(Summary summary, long quarantined, boolean dryRun, Duration elapsed) {
        SummaryTable table = new SummaryTable();
        // A method's rows are stored without being read as records.
        boolean idle =
                summary.records().isEmpty() && summary.stored().stream().allMatch(stored -> stored.written() == 0);
        table.counts("Read", "records", idle ? Map.of("nothing", 0L) : summary.records());
        table.stored(summary.stored());
        table.counts("Dropped", "count", summary.dropped());
        table.failures(summary.failures());
        StringBuilder text = table.layOut();
        for (String note : summary.notes()) {
            text.append("Note: ").append(TerminalText.safeLine(note)).append('\n');
        }
        long tenths = (elapsed.toMillis() + 50) / 100;
        text.append("Finished in ")
                .append(tenths / 10)
                .append('.')
                .append(tenths % 10)
                .append(" s");
        long failures = summary.failureCount();
        if (quarantined > 0) {
            text.append(" with ").append(TerminalText.count(quarantined)).append(quarantined == 1 ? " row" : " rows");
            text.append(" in quarantine");
        }
        if (failures > 0) {
            text.append(quarantined > 0 ? " and " : " with ")
                    .append(TerminalText.count(failures))
                    .append(failures == 1 ? " failure" : " failures");
            text.append(dryRun ? "" : "; the records are in " + summary.errorFile());
        }
        return text.append(".\n").toString();
    }

    private void counts(String title, String unit, Map<String, Long> counts) {
        if (!counts.isEmpty()) {
            rows.add(List.of(title, unit));
        }
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            rows.add(List.of(label(count.getKey()), TerminalText.count(count.getValue())));
        }
    }

    private void stored(List<Summary.Stored> stored) {
        // A build has listed the changes of its tables already.
        boolean compared = stored.stream()
                .anyMatch(type -> type.changes() != null && !type.kind().equals("dataset"));
        if (!stored.isEmpty()) {
            rows.add(List.of("Stored", "this run", "in target", "added", "changed", "unchanged", "deleted")
                    .subList(0, compared ? COLUMNS : 3));
        }
        for (Summary.Stored type : stored) {
            List<Long> counts = new ArrayList<>(List.of(type.written(), type.total()));
            Summary.Changes changes = type.changes();
            if (compared && changes != null) {
                counts.addAll(List.of(changes.added(), changes.changed(), changes.unchanged(), changes.deleted()));
            }
            List<String> row = new ArrayList<>(List.of(label(type.kind() + " " + type.name())));
            counts.forEach(count -> row.add(TerminalText.count(count)));
            rows.add(row);
        }
    }

    private void failures(List<Summary.Failures> failures) {
        if (!failures.isEmpty()) {
            rows.add(List.of("Failed", "count"));
        }
        for (Summary.Failures group : failures) {
            rows.add(List.of(label(group.what()), TerminalText.count(group.count())));
            rows.add(List.of(label("  " + group.first())));
        }
    }

    private static String label(String text) {
        return "  " + TerminalText.safeLine(text);
    }

    private StringBuilder layOut() {
        int[] widths = new int[COLUMNS];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size() && row.size() > 1; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            text.append(row.get(0));
            for (int i = 1; i < row.size(); i++) {
                int before = i == 1 ? widths[0] - row.get(0).length() : 0;
                text.append(" ".repeat(before + 3 + widths[i] - row.get(i).length()))
                        .append(row.get(i));
            }
            text.append('\n');
        }
        return text;
    }
}
