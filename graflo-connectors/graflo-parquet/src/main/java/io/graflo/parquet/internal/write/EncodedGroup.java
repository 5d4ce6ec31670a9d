package io.graflo.parquet.internal.write;

import io.graflo.spi.Column;
import io.graflo.spi.table.TableData;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;

/** A row group. The offsets in its chunks count from its own start. */
record EncodedGroup(int rows, List<byte[]> pages, List<ColumnChunk> chunks) {
    static EncodedGroup of(TableData.Group group, List<Column> columns) {
        ChunkWriter writer = new ChunkWriter();
        List<ColumnChunk> chunks = new ArrayList<>();
        for (Column column : columns) {
            chunks.add(new ColumnChunk(0)
                    .setMeta_data(writer.write(new ParquetField(column), group.cells(column), group.rows())));
        }
        return new EncodedGroup(group.rows(), writer.written(), chunks);
    }
}
