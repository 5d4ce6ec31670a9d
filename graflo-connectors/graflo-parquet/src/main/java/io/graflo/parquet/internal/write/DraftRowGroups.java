package io.graflo.parquet.internal.write;

import io.graflo.spi.Column;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.table.TableData;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.parquet.format.ColumnChunk;

/** Row groups that are encoded while later rows are still being read. They wait in a temporary file. */
public final class DraftRowGroups implements AutoCloseable {
    private final SpillFile spool;
    private final Map<TableData.Group, Draft> drafts = new ConcurrentHashMap<>();

    private record Draft(List<Column> columns, List<SpillFile.Extent> pages, List<ColumnChunk> chunks) {}

    /** None yet. Their file will be in that folder. */
    public DraftRowGroups(Path folder) {
        spool = new SpillFile(folder);
    }

    /** Encodes a group, on any thread. */
    public void add(TableData.Group group, List<Column> columns) {
        EncodedGroup encoded = EncodedGroup.of(group, columns);
        drafts.put(
                group,
                new Draft(
                        columns,
                        encoded.pages().stream()
                                .map(page -> spool.append(page, page.length))
                                .toList(),
                        encoded.chunks()));
    }

    /** The group as it was drafted, if it was and has the same columns still; or else encoded now. */
    EncodedGroup take(TableData.Group group, List<Column> columns) {
        Draft draft = drafts.remove(group);
        if (draft == null || !Column.sameLayout(draft.columns(), columns)) {
            return EncodedGroup.of(group, columns);
        }
        return new EncodedGroup(
                group.rows(), draft.pages().stream().map(spool::read).toList(), draft.chunks());
    }

    @Override
    public void close() {
        spool.close();
    }
}
