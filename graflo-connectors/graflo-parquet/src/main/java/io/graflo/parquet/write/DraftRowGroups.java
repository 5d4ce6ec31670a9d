package io.graflo.parquet.write;

import io.graflo.run.WorkerPool;
import io.graflo.spi.Column;
import io.graflo.spi.file.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.table.TableData;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.parquet.format.ColumnChunk;
import org.jspecify.annotations.Nullable;

/** Row groups that are encoded while later rows are still being read. They wait in a temporary file. */
public final class DraftRowGroups implements AutoCloseable {
    private final Path folder;
    private final Map<TableData.Group, Draft> drafts = new ConcurrentHashMap<>();
    private @Nullable SpillFile spool;

    private record Spooled(long offset, int length, List<ColumnChunk> chunks) {}

    private record Draft(List<Column> columns, SpillFile spool, Supplier<Spooled> result) {}

    /** None yet. Their file will be in that folder. */
    public DraftRowGroups(Path folder) {
        this.folder = folder;
    }

    /** Starts encoding a group. */
    public void start(TableData.Group group, List<Column> columns, WorkerPool workers) {
        SpillFile file = spool == null ? new SpillFile(folder) : spool;
        spool = file;
        drafts.put(group, new Draft(columns, file, workers.start(() -> {
            EncodedGroup encoded = EncodedGroup.of(group, columns);
            return new Spooled(file.add(encoded.bytes()), encoded.bytes().length(), encoded.chunks());
        })));
    }

    /** The group as it was drafted, if it was and has the same columns still; or else encoded now. */
    EncodedGroup take(TableData.Group group, List<Column> columns) {
        Draft draft = drafts.remove(group);
        if (draft == null || !Column.sameLayout(draft.columns(), columns)) {
            return EncodedGroup.of(group, columns);
        }
        Spooled spooled = draft.result().get();
        ByteBuilder bytes = new ByteBuilder(spooled.length());
        draft.spool().read(spooled.offset(), spooled.length(), bytes);
        return new EncodedGroup(group.rows(), bytes, spooled.chunks());
    }

    /** Forgets them all. More can be started afterwards. */
    @Override
    public void close() {
        drafts.clear();
        if (spool != null) {
            spool.close();
            spool = null;
        }
    }
}
