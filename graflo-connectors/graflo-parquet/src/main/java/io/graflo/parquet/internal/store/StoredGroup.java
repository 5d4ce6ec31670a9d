package io.graflo.parquet.internal.store;

import io.graflo.parquet.internal.read.ParquetFormat;
import io.graflo.parquet.internal.write.ParquetWriter;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/**
 * Rows of a table that a commit can drop while it copies the others undecoded: a row group, or all of a file that
 * another program wrote.
 *
 * @param start how many rows of its file precede it
 * @param group null for a whole file
 */
record StoredGroup(
        List<String> columns,
        Path file,
        long start,
        long rows,
        @Nullable RowGroup group) implements TableStore.Segment {
    static List<StoredGroup> of(TableState table, Path file) {
        List<String> columns = Column.names(table.columns());
        FileMetaData footer = ParquetFormat.footer(file);
        if (!ParquetWriter.canCopy(footer, table.columns())) {
            return List.of(new StoredGroup(columns, file, 0, footer.getNum_rows(), null));
        }
        List<StoredGroup> groups = new ArrayList<>();
        long start = 0;
        for (RowGroup group : footer.getRow_groups()) {
            groups.add(new StoredGroup(columns, file, start, group.getNum_rows(), group));
            start += group.getNum_rows();
        }
        return groups;
    }

    @Override
    public Rows read() {
        return new PartRows(columns, file, start, rows);
    }
}
