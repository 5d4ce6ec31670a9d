package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.spi.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * The columns by which a row without a key is known as that of a record.
 *
 * @param firm the cursor, and those that hold what the source wrote
 * @param doubtful those that may be all that is left of a field of the record, but that may also differ for one
 *     record: a function wrote them, or an earlier definition left them empty
 */
record RecordColumns(List<Column> firm, List<Column> doubtful) {
    /** A column that is computed from firm ones says nothing more of the record, so a stamp is not compared. */
    static RecordColumns of(RowComparison rows, Map<String, List<String>> computed) {
        Map<String, List<String>> arguments = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        arguments.putAll(computed);
        Set<String> kept = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Column.names(rows.compared()).stream()
                .filter(name -> !arguments.containsKey(name))
                .forEach(kept::add);
        List<Column> firm = new ArrayList<>();
        List<Column> doubtful = new ArrayList<>();
        for (Column column : rows.loose().firm(rows.compared())) {
            List<String> from = arguments.get(column.name());
            boolean shared = (rows.previous().rows() == 0
                            || Column.find(rows.previous().columns(), column.name()) != null)
                    && rows.arrived().stream().anyMatch(block -> block.block().has(column.name()));
            if (column.equals(rows.cursor())) {
                firm.add(column);
            } else if (shared && (from == null || !kept.containsAll(from))) {
                (from == null && hasValues(rows.stored(), column) == hasValues(rows.arrived(), column)
                                ? firm
                                : doubtful)
                        .add(column);
            }
        }
        return new RecordColumns(firm, doubtful);
    }

    private static boolean hasValues(List<WorkingBlock> blocks, Column column) {
        return blocks.stream().anyMatch(block -> block.hasValues(column));
    }

    List<Column> all() {
        return Stream.concat(firm.stream(), doubtful.stream()).toList();
    }

    /** Without the doubtful columns in which rows that are known by their fingerprints differ from what is stored. */
    RecordColumns withoutVolatile(RowComparison rows) {
        return doubtful.isEmpty() || findsKnown(rows)
                ? this
                : new RecordColumns(
                        firm,
                        doubtful.stream()
                                .filter(column -> new RecordColumns(firm, List.of(column)).findsKnown(rows))
                                .toList());
    }

    private boolean findsKnown(RowComparison rows) {
        AtomicBoolean missed = new AtomicBoolean();
        rows.index(
                        block -> block.stored
                                ? block.live(SpoolBlock.Kind.ROW)
                                : block.rowsWith(WorkingBlock.Flag.KNOWN),
                        RowIndex.Spec.ofValues(all(), LooseColumns.NONE))
                .forEachPartition(entries -> {
                    Set<RowEntry.Digest> known = entries.arriving();
                    entries.forEach(entry -> {
                        if (entry.isStored()) {
                            known.remove(entry.identity());
                        }
                    });
                    missed.compareAndSet(false, !known.isEmpty());
                });
        return !missed.get();
    }
}
