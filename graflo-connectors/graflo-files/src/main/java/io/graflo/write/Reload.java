package io.graflo.write;

import io.graflo.run.Workers;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spool.Block;
import io.graflo.spool.BlockWriter;
import io.graflo.spool.Rule;
import io.graflo.spool.Rules;
import io.graflo.spool.Spool;
import io.graflo.table.Commit;
import io.graflo.table.StoredRows;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a stored table's rows in the spool, for a store that can change them only by replacing all. */
final class Reload implements Rules {
    private static final int BLOCK_ROWS = 4000;

    private Reload() {}

    /** The rows, without those whose Singer version is not at least {@code olderThan}. */
    static List<Block> blocks(
            TableStore store, TableState table, Spool spool, Workers workers, @Nullable Long olderThan) {
        List<Block> blocks = new ArrayList<>();
        try (Rows rows = new StoredRows(store, table)) {
            Iterator<Map<String, ?>> rest = StoredRows.maps(rows).iterator();
            workers.<Block>inOrder(
                    () -> {
                        List<Map<String, ?>> some = take(rest);
                        return some.isEmpty() ? null : () -> write(some, spool, olderThan);
                    },
                    blocks::add);
        }
        return blocks;
    }

    private static List<Map<String, ?>> take(Iterator<Map<String, ?>> rest) {
        List<Map<String, ?>> some = new ArrayList<>();
        while (some.size() < BLOCK_ROWS && rest.hasNext()) {
            some.add(rest.next());
        }
        return some;
    }

    private static Block write(List<Map<String, ?>> rows, Spool spool, @Nullable Long olderThan) {
        BlockWriter writer = new BlockWriter(spool, new Reload());
        for (Map<String, ?> row : rows) {
            if (olderThan == null || (row.get(Commit.VERSION_COLUMN) instanceof Long version && version >= olderThan)) {
                writer.row(row, (setAside, column, cause) -> {
                    throw new RunStoppedException("a stored row cannot be written again: " + cause);
                });
            }
        }
        return writer.finish(null).block();
    }

    @Override
    public Rule of(String field) {
        return Rule.open(field);
    }

    @Override
    public List<String> checked() {
        return List.of();
    }

    @Override
    public @Nullable String refusal(String column, @Nullable Object value) {
        return null;
    }

    @Override
    public boolean allowsNul() {
        return true;
    }
}
