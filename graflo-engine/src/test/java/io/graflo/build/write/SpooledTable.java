package io.graflo.build.write;

import io.graflo.build.spool.ColumnRule;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Stored and arriving rows of a table with the columns id, at and v, for the classes that decide between them. */
final class SpooledTable implements AutoCloseable {
    static final Column ID = new Column("id", DataType.of(DataType.Kind.BIGINT));
    static final Column AT = new Column("at", DataType.of(DataType.Kind.BIGINT));
    static final Column V = new Column("v", DataType.TEXT);

    final PassedOver passed = new PassedOver();
    final List<WorkingBlock> stored = new ArrayList<>();
    final List<WorkingBlock> arrived = new ArrayList<>();
    private final SpillFile spool = new SpillFile();
    private final WorkerPool workers = new WorkerPool(1);

    static TableDestination destination(Write write, Columns columns, TableState previous, boolean force) {
        Output output = new Output("t", "t", null, List.of(), columns, write);
        return new TableDestination(
                output, previous, previous.lineage(), new TableDestination.Mode(false, force, false, false), true);
    }

    static TableState holding(long rows, Column... columns) {
        return TableState.absent(new TableState.Label("t", "t", null, List.of()))
                .holding(List.of(columns), rows, 0);
    }

    WorkingBlock store(String... places) {
        stored.add(block(true, places));
        return stored.get(stored.size() - 1);
    }

    WorkingBlock arrive(String... places) {
        arrived.add(block(false, places));
        return arrived.get(arrived.size() - 1);
    }

    /** Each place is a row, as in {@code 1 10 text}, or a mark, as in {@code 1 10 DELETION}. */
    private WorkingBlock block(boolean isStored, String... places) {
        SpoolBlockWriter writer = new SpoolBlockWriter(spool, ColumnRule::open, ValueTyping.TYPED, null);
        for (String place : places) {
            String[] words = place.split(" ", -1);
            Long id = Long.valueOf(words[0]);
            if (words[2].matches("[A-Z_]+")) {
                writer.mark(
                        SpoolBlock.Kind.valueOf(words[2]),
                        Map.of(SpoolBlock.markColumn("id"), id, SpoolBlock.CURSOR, words[1]));
            } else {
                writer.row(Map.of("id", id, "at", Long.valueOf(words[1]), "v", words[2]), (setAside, column, cause) -> {
                    throw new AssertionError(cause);
                });
                writer.annotate(writer.size() - 1, SpoolBlock.FINGERPRINT, Fingerprints.of(place));
            }
        }
        return new WorkingBlock(
                writer.finish(SpoolBlock.Provenance.PLAIN).block(), stored.size() + arrived.size(), isStored, false);
    }

    RowComparison rows() {
        List<Column> columns = List.of(ID, AT, V);
        return new RowComparison(
                spool,
                workers,
                holding(0, ID, AT, V),
                stored,
                arrived,
                columns,
                AT,
                LooseColumns.NONE,
                new CarriedValues(spool, LooseColumns.NONE));
    }

    static List<Integer> places(WorkingBlock block, WorkingBlock.Flag flag) {
        return block.flagged(flag).stream().boxed().toList();
    }

    @Override
    public void close() {
        workers.close();
        spool.close();
    }
}
