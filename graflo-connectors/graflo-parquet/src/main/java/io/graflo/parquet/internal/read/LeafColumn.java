package io.graflo.parquet.internal.read;

import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.jspecify.annotations.Nullable;

/** One stored column. */
final class LeafColumn implements SchemaNode {
    private final int position;
    private final ColumnDescriptor column;
    private final Function<ColumnReader, @Nullable Object> value;
    private @Nullable ColumnReader reader;

    LeafColumn(int position, ColumnDescriptor column, Function<ColumnReader, @Nullable Object> value) {
        this.position = position;
        this.column = column;
        this.value = value;
    }

    void start(SeekableByteChannel channel, RowGroup group) {
        ColumnPages pages =
                new ColumnPages(channel, group.getColumns().get(position).getMeta_data());
        reader = new ColumnReaderImpl(column, pages, new PrimitiveConverter() {}, null);
    }

    int definition() {
        return reader().getCurrentDefinitionLevel();
    }

    /** That of the next value; 0 at the end of the row group. */
    int repetition() {
        return reader().getCurrentRepetitionLevel();
    }

    /** Moves past a place that has no value. */
    void skip() {
        reader().consume();
    }

    @Override
    public @Nullable Object read() {
        Object read = definition() == column.getMaxDefinitionLevel() ? value.apply(reader()) : null;
        reader().consume();
        return read;
    }

    @Override
    public List<LeafColumn> leaves() {
        return List.of(this);
    }

    private ColumnReader reader() {
        return Objects.requireNonNull(reader);
    }
}
