package io.graflo.spark.job;

import io.graflo.read.Feed;
import io.graflo.read.Feeds;
import io.graflo.read.FilePart;
import io.graflo.read.RecordSource;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Rows;
import java.nio.charset.Charset;
import java.sql.Timestamp;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** One partition of a {@code Dataset<Row>}, with the values that the same rows would have in a Parquet file. */
public final class FrameRows implements Rows, Feed {
    private final String name;
    private final List<String> columns;
    private final Iterator<Row> rows;

    private FrameRows(String name, List<String> columns, Iterator<Row> rows) {
        this.name = name;
        this.columns = columns;
        this.rows = rows;
    }

    /** The partitions of a frame, as the parts of one input of that name. */
    public static JavaRDD<Portion> portions(String name, Dataset<Row> frame) {
        List<String> columns = List.of(frame.columns());
        return frame.javaRDD()
                .mapPartitions(rows -> List.of(new Portion(0, new FrameRows(name, columns, rows), FilePart.WHOLE))
                        .iterator());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public RecordSource open(Input input, Charset encoding) {
        return Feeds.bind(name, this, input);
    }

    @Override
    public List<String> columns() {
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
            values[i] = plain(row.get(i));
        }
        return values;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Long || value instanceof Double) {
            return value;
        }
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof Float number) {
            return Double.valueOf(number.toString());
        }
        if (value instanceof java.sql.Date date) {
            return date.toLocalDate();
        }
        if (value instanceof Timestamp time) {
            return time.toInstant();
        }
        if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        return value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : nested(value);
    }

    private static Object nested(Object value) {
        if (value instanceof scala.collection.Seq<?> items) {
            return CollectionConverters.asJava(items).stream()
                    .map(FrameRows::plain)
                    .toList();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (value instanceof Row struct) {
            String[] names = struct.schema().fieldNames();
            for (int i = 0; i < names.length; i++) {
                fields.put(names[i], plain(struct.get(i)));
            }
            return fields;
        }
        if (value instanceof scala.collection.Map<?, ?> map) {
            CollectionConverters.asJava(map)
                    .forEach((key, item) -> fields.put(String.valueOf(plain(key)), plain(item)));
            return fields;
        }
        return value;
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
