package io.graflo.build.write;

import io.graflo.build.spool.ColumnRule;
import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.runtime.value.Values;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.file.SpillBuffers;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Remembers each deleted key with the cursor of its deletion, so that an older version does not bring the row back. They
 * are the rows of a private table that commits with the dataset's, and hold a digest in the place of the key. That table
 * also has the notes of {@link FailedCells}.
 */
public final class Tombstones {
    private static final String PREFIX = "graflo_deleted_";
    private static final Column KEY = new Column("digest", DataType.of(DataType.Kind.BIGINT));
    private static final Column CURSOR = new Column("deleted_at", DataType.TEXT);
    private static final Column CURSOR_COLUMN = new Column("cursor_column", DataType.TEXT);

    /** Stands for the cursor's column in a row that is a note, and no deletion. */
    private static final String NOTE = "_graflo_failed";

    private final TableDestination destination;
    private final TableStore store;
    private final SpillFile spool;

    private final List<SpoolBlock> added = new ArrayList<>();
    private final @Nullable TableState stored;

    /** Makes what was remembered under another key match nothing. */
    private final long salt;

    private boolean hasNotes;

    Tombstones(WriteRequest request, SpillFile spool) {
        destination = request.destination();
        store = request.store();
        this.spool = spool;
        salt = Fingerprints.of(Column.names(request.recordKey()));
        stored = request.tombstones();
    }

    /** The id of that dataset's table of them. */
    public static String idOf(TableState dataset) {
        return PREFIX + Long.toHexString(Fingerprints.of(dataset.label().id()));
    }

    /** Whether that is a table of tombstones, and no dataset. */
    public static boolean areIn(TableState table) {
        return table.label().id().startsWith(PREFIX);
    }

    /** They go with the table that they are of, and when all its rows are replaced. */
    private boolean outdated() {
        return destination.replaces() || !destination.previous().isBuilt();
    }

    /** Merges each partition of the index with the deletions of its keys, and remembers the new ones. */
    void merge(RowIndex index, BiConsumer<RowIndex.Partition, DeletedKeys> merger) {
        Function<RowIndex.Partition, Map<Long, List<String>>> deletions = read(index, false);
        index.mapPartitions(
                entries -> {
                    DeletedKeys keys = new DeletedKeys(deletions.apply(entries));
                    merger.accept(entries, keys);
                    return write(keys.added, destination.write().cursor());
                },
                added::add);
    }

    /** The failed cells of each partition's keys; or null if the table's rows were stored without a note of them. */
    @Nullable
    Function<RowIndex.Partition, FailedCells> failedCells(RowIndex index) {
        return stored == null ? null : read(index, true).andThen(FailedCells::new);
    }

    /** After any {@link #merge}, remembers which cells have failed in the rows that are about to be stored. */
    void noteFailedCells(RowComparison rows, List<Column> key) {
        List<Column> loose = rows.loose().columns();
        if (loose.isEmpty() && !hasNotes) {
            return;
        }
        hasNotes = true;
        RowIndex index = rows.index(
                block -> block.stored ? new BitSet() : block.live(SpoolBlock.Kind.ROW),
                new RowIndex.Spec(key, false, List.of(), rows.loose(), null));
        Function<RowIndex.Partition, FailedCells> before = read(index, true).andThen(FailedCells::new);
        index.mapPartitions(entries -> write(before.apply(entries).after(entries, loose), NOTE), added::add);
    }

    /** Gives, for a partition's arriving keys, either their notes or the cursors of their deletions. */
    private Function<RowIndex.Partition, Map<Long, List<String>>> read(RowIndex index, boolean notes) {
        SpillBuffers byPartition = deal(index, notes);
        return entries -> {
            Map<Long, List<String>> earlier = new HashMap<>();
            Set<Long> wanted = byPartition.numbers().contains(entries.number)
                    ? entries.arriving().stream().map(RowEntry.Digest::high).collect(Collectors.toSet())
                    : Set.of();
            byPartition.read(entries.number, page -> {
                while (page.hasRemaining()) {
                    long key = page.getLong();
                    byte[] text = ByteBuilder.sized(page);
                    if (wanted.contains(key)) {
                        earlier.computeIfAbsent(key, unused -> new ArrayList<>(1))
                                .add(new String(text, StandardCharsets.UTF_8));
                    }
                }
            });
            return earlier;
        };
    }

    private SpillBuffers deal(RowIndex index, boolean notes) {
        SpillBuffers byPartition = new SpillBuffers(spool);
        if (stored == null || outdated()) {
            return byPartition;
        }
        ByteBuilder entry = new ByteBuilder(64);
        try (Rows rows = new StoredRows(store, stored)) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                hasNotes |= NOTE.equals(row[2]);
                if (NOTE.equals(row[2]) != notes) {
                    continue;
                }
                long key = (Long) Objects.requireNonNull(row[0]) ^ salt;
                // The value of another cursor orders nothing.
                boolean counts =
                        notes || Objects.equals(row[2], destination.write().cursor());
                byte[] text = (counts ? Objects.toString(row[1], "") : "").getBytes(StandardCharsets.UTF_8);
                entry.truncate(0);
                entry.putLong(key);
                entry.putSized(text, 0, text.length);
                byPartition.add(index.partitionOf(key), entry.array(), 0, entry.length());
            }
        }
        return byPartition;
    }

    private SpoolBlock write(Map<Long, List<String>> texts, @Nullable String column) {
        SpoolBlockWriter writer = new SpoolBlockWriter(spool, ColumnRule::open, ValueTyping.TYPED, null);
        texts.forEach((key, own) -> own.forEach(text -> writer.row(
                Values.mapOf(KEY.name(), key ^ salt, CURSOR.name(), text, CURSOR_COLUMN.name(), column),
                (setAside, name, cause) -> {})));
        return writer.finish(SpoolBlock.Provenance.PLAIN).block();
    }

    /** What must commit with the dataset, if anything. */
    @Nullable
    TableCommit commit() {
        TableData rows =
                RowGroups.rows(TableWriter.select(added, SpoolBlock.Kind.ROW), List.of(KEY, CURSOR, CURSOR_COLUMN));
        long kept = stored == null || outdated() ? 0 : stored.rows();
        if (rows.size() == 0 && (stored == null ? !hasNotes : stored.rows() == kept)) {
            return null;
        }
        String id = idOf(destination.previous());
        TableState.Label label = new TableState.Label(id, store.privateName(id), null, List.of());
        TableState state = Objects.requireNonNullElse(stored, TableState.absent(label))
                .holding(rows.columns(), kept + rows.size(), 0);
        return new TableCommit(
                state,
                kept == 0 ? TableCommit.Removal.ALL : TableCommit.Removal.NONE,
                rows,
                List.of(),
                TableCommit.Quarantine.UNCHANGED,
                Map.of());
    }
}
