package io.graflo.cli;

import io.graflo.build.DurationText;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stored table, for people. */
final class TableText {
    /** What YAML reads as the same text without quotes. */
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?!(y|n|yes|no|on|off|true|false|null)$)[a-z_][a-z0-9_]*");

    private TableText() {}

    static List<String> listing(TableState table, Instant now) {
        TableState.Label label = table.label();
        List<String> lines = new ArrayList<>();
        lines.add(table.name() + ": " + TerminalText.count(table.rows()) + (table.rows() == 1 ? " row" : " rows")
                + ", built " + DurationText.text(Duration.between(table.time(), now)) + " ago");
        add(lines, "description", Stream.ofNullable(label.description()));
        add(lines, "id", Stream.of(label.id()).filter(id -> !id.equals(table.name())));
        add(
                lines,
                "once named",
                table.history().stream()
                        .map(TableState.Entry::name)
                        .distinct()
                        .filter(name -> !name.equals(table.name())));
        add(lines, "tags", label.tags().stream());
        add(lines, "made from", table.lineage().sources().stream());
        add(lines, "columns", table.columns().stream().map(column -> column.name() + " " + column.type()));
        add(lines, "cursor", Stream.ofNullable(table.bookmark().cursor()));
        add(
                lines,
                "quarantined",
                Stream.of(table.quarantined()).filter(rows -> rows > 0).map(TerminalText::count));
        return lines;
    }

    private static void add(List<String> lines, String title, Stream<String> items) {
        String text = items.collect(Collectors.joining(", "));
        if (!text.isEmpty()) {
            lines.add("  " + title + " ".repeat(13 - title.length()) + text);
        }
    }

    /** Its columns, indented as a key of a dataset. */
    static List<String> declaration(TableState table) {
        List<String> lines = new ArrayList<>(List.of("    # " + table.name(), "    columns:"));
        for (Column column : table.columns()) {
            String name = PLAIN.matcher(column.name()).matches() ? column.name() : JsonBuffer.text(column.name());
            // Of a column that has held only nulls, nothing is known.
            PropertyType type = ColumnProfile.EMPTY.equals(column.profile())
                    ? PropertyType.ANY
                    : column.type().declaredType();
            if (!column.name().equals(TableCommit.VERSION_COLUMN)) {
                lines.add("      - {name: " + name + (type == PropertyType.ANY ? "" : ", type: " + type)
                        + (type == PropertyType.LIST
                                ? ", item_type: " + column.type().element().declaredType()
                                : "") + "}");
            }
        }
        return lines;
    }
}
