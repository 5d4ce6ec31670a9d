package io.graflo.parquet.write;

import io.graflo.table.Bytes;
import io.graflo.table.Column;
import io.graflo.table.TableData;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;

/** A row group. The offsets in its chunks count from its own start. */
record EncodedGroup(int rows, Bytes bytes, List<ColumnChunk> chunks) {
    static EncodedGroup of(TableData.Group group, List<Column> columns) {
        ChunkWriter writer = new ChunkWriter();
        List<ColumnChunk> chunks = new ArrayList<>();
        for (Column column : columns) {
            chunks.add(new ColumnChunk(0)
                    .setMeta_data(writer.write(new Field(column), group.cells(column), group.rows())));
        }
        return new EncodedGroup(group.rows(), writer.written(), chunks);
    }
}
