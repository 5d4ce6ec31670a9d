package io.graflo.spark.internal;

import io.graflo.read.SourceResolver;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** One partition of a {@code Dataset<Row>}, with the values that the same rows would have in a Parquet file. */
public final class FrameRows implements Rows, SourceSplit {
    private final String name;
    private final List<Column> columns;
    private final Iterator<Row> rows;

    private FrameRows(String name, List<Column> columns, Iterator<Row> rows) {
        this.name = name;
        this.columns = columns;
        this.rows = rows;
    }

    /** The partitions of a frame, as the parts of one input of that name. */
    public static JavaRDD<InputPortion> portions(String name, Dataset<Row> frame) {
        List<Column> columns = SparkTypes.columns(frame.schema());
        JavaRDD<Row> all = frame.javaRDD();
        // A frame without partitions still has columns to match or to store.
        return (all.getNumPartitions() == 0 ? all.repartition(1) : all)
                .mapPartitions(
                        rows -> List.of(new InputPortion(0, new FrameRows(name, columns, rows), SplitRange.WHOLE))
                                .iterator());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public SplitReader open(Input input, Format format) {
        return SourceResolver.bind(this, input);
    }

    @Override
    public List<String> columns() {
        return Column.names(columns);
    }

    @Override
    public List<Column> describe() {
        return columns;
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        if (!rows.hasNext()) {
            return null;
        }
        Row row = rows.next();
        @Nullable Object[] values = new Object[row.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = SparkTypes.fromSpark(row.get(i));
        }
        return values;
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public void close() {
        // Spark closes what the rows come from when the task ends.
    }
}
