package io.graflo.parquet.write;

import io.graflo.run.Workers;
import io.graflo.spool.Spool;
import io.graflo.table.Bytes;
import io.graflo.table.Column;
import io.graflo.table.TableData;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.parquet.format.ColumnChunk;
import org.jspecify.annotations.Nullable;

/** Row groups that are encoded while later rows are still being read. They wait in a temporary file. */
public final class Drafts implements AutoCloseable {
    private final Path folder;
    private final Map<TableData.Group, Draft> drafts = new ConcurrentHashMap<>();
    private @Nullable Spool spool;

    private record Spooled(long offset, int length, List<ColumnChunk> chunks) {}

    private record Draft(List<Column> columns, Spool spool, Supplier<Spooled> result) {}

    /** None yet. Their file will be in that folder. */
    public Drafts(Path folder) {
        this.folder = folder;
    }

    /** Starts encoding a group. */
    public void start(TableData.Group group, List<Column> columns, Workers workers) {
        Spool file = spool == null ? new Spool(folder) : spool;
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
        Bytes bytes = new Bytes(spooled.length());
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
