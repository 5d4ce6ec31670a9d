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
 * @param idle those that are computed from firm ones, as a stamp is, and so say nothing more of the record
 */
record RecordColumns(List<Column> firm, List<Column> doubtful, List<Column> idle) {
    static RecordColumns of(RowComparison rows, Map<String, List<String>> computed) {
        Map<String, List<String>> arguments = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        arguments.putAll(computed);
        Set<String> kept = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Column.names(rows.compared()).stream()
                .filter(name -> !arguments.containsKey(name))
                .forEach(kept::add);
        List<Column> firm = new ArrayList<>();
        List<Column> doubtful = new ArrayList<>();
        List<Column> idle = new ArrayList<>();
        for (Column column : rows.compared()) {
            List<String> from = arguments.get(column.name());
            boolean shared = (rows.previous().rows() == 0
                            || Column.find(rows.previous().columns(), column.name()) != null)
                    && rows.arrived().stream().anyMatch(block -> block.block().has(column.name()));
            boolean loose = rows.loose().columns().contains(column);
            if (column.equals(rows.cursor())) {
                firm.add(column);
            } else if (from != null && kept.containsAll(from)) {
                idle.add(column);
            } else if (from != null && (shared || loose)) {
                doubtful.add(column);
            } else if (shared && !loose) {
                boolean alike = rows.previous().rows() == 0
                        || hasValues(rows.stored(), column) == hasValues(rows.arrived(), column);
                (alike ? firm : doubtful).add(column);
            }
        }
        return new RecordColumns(firm, doubtful, idle);
    }

    private static boolean hasValues(List<WorkingBlock> blocks, Column column) {
        return blocks.stream().anyMatch(block -> block.hasValues(column));
    }

    /** Those in which two rows of one record are equal. In a loose one, a value may have failed. */
    List<Column> identity(LooseColumns loose) {
        return Stream.concat(firm.stream(), loose.firm(doubtful).stream()).toList();
    }

    /** Without the doubtful columns in which rows that are known by their fingerprints differ from what is stored. */
    RecordColumns withoutVolatile(RowComparison rows) {
        return doubtful.isEmpty() || findsKnown(rows)
                ? this
                : new RecordColumns(
                        firm,
                        doubtful.stream()
                                .filter(column -> new RecordColumns(firm, List.of(column), idle).findsKnown(rows))
                                .toList(),
                        idle);
    }

    private boolean findsKnown(RowComparison rows) {
        AtomicBoolean missed = new AtomicBoolean();
        rows.index(
                        block -> block.stored
                                ? block.live(SpoolBlock.Kind.ROW)
                                : block.rowsWith(WorkingBlock.Flag.KNOWN),
                        RowIndex.Spec.ofValues(identity(rows.loose()), LooseColumns.NONE))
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
