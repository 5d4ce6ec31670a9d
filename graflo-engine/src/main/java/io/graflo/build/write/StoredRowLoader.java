package io.graflo.build.write;

import io.graflo.build.spool.ColumnRule;
import io.graflo.build.spool.RowRules;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.run.WorkerPool;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts stored rows in the spool, where they can be compared with arriving ones and written again. */
final class StoredRowLoader implements RowRules {
    private static final int BLOCK_ROWS = 4000;

    private StoredRowLoader() {}

    /**
     * Reads the rows, and closes them.
     *
     * @param edit gives what to keep of a row, or null for nothing
     */
    static List<SpoolBlock> load(
            Rows rows, Function<Map<String, ?>, @Nullable Map<String, ?>> edit, SpillFile spool, WorkerPool workers) {
        List<SpoolBlock> blocks = new ArrayList<>();
        try (rows) {
            rows.keepJsonSpelling();
            Iterator<Map<String, ?>> rest = StoredRows.maps(rows).iterator();
            workers.<SpoolBlock>inOrder(
                    () -> {
                        List<Map<String, ?>> some = take(rest);
                        return some.isEmpty() ? null : () -> write(some, edit, spool);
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

    private static SpoolBlock write(
            List<Map<String, ?>> rows, Function<Map<String, ?>, @Nullable Map<String, ?>> edit, SpillFile spool) {
        SpoolBlockWriter writer = new SpoolBlockWriter(spool, new StoredRowLoader());
        for (Map<String, ?> row : rows) {
            Map<String, ?> kept = edit.apply(row);
            if (kept != null) {
                writer.row(kept, (setAside, column, cause) -> {
                    throw new RunStoppedException("a stored row cannot be written again: " + cause);
                });
            }
        }
        return writer.finish(SpoolBlock.Provenance.PLAIN).block();
    }

    @Override
    public ColumnRule of(String field) {
        return ColumnRule.open(field);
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

    @Override
    public boolean allowsHalfPairsInJson() {
        return true;
    }
}
