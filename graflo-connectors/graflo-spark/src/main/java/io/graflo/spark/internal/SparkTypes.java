package io.graflo.spark.internal;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** Spark's types and values, and ours. They correspond as they do when one side reads the other's Parquet files. */
public final class SparkTypes {
    private SparkTypes() {}

    /** The schema of a frame with those columns. */
    public static StructType schema(List<Column> columns) {
        return DataTypes.createStructType(columns.stream()
                .map(column -> DataTypes.createStructField(column.name(), toSpark(column.type()), true))
                .toList());
    }

    private static org.apache.spark.sql.types.DataType toSpark(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> DataTypes.BooleanType;
            case SMALLINT -> DataTypes.ShortType;
            case INTEGER -> DataTypes.IntegerType;
            case BIGINT -> DataTypes.LongType;
            case REAL -> DataTypes.FloatType;
            case DOUBLE -> DataTypes.DoubleType;
            case DECIMAL -> fits(type) ? new DecimalType(type.precision(), type.scale()) : DataTypes.StringType;
            case TEXT, TIME, UUID, JSON -> DataTypes.StringType;
            case DATE -> DataTypes.DateType;
            case TIMESTAMP -> DataTypes.TimestampType;
            case LOCAL_TIMESTAMP -> DataTypes.TimestampNTZType;
            case BINARY -> DataTypes.BinaryType;
            case LIST -> DataTypes.createArrayType(toSpark(type.element()));
        };
    }

    private static boolean fits(DataType decimal) {
        return decimal.precision() > 0 && decimal.precision() <= DataType.MAX_DIGITS;
    }

    /** A stored value as a frame with that {@link #schema} holds it. */
    public static @Nullable Object toSpark(DataType type, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case SMALLINT -> ((Number) value).shortValue();
            case INTEGER -> ((Number) value).intValue();
            case REAL -> ((Number) value).floatValue();
            case DECIMAL -> fits(type) ? value : DataType.TEXT.convert(value);
            case TIME, UUID -> value.toString();
            case JSON -> JsonBuffer.text(value);
            case BINARY -> Base64.getDecoder().decode((String) value);
            case LIST ->
                ((List<?>) value)
                        .stream().map(item -> toSpark(type.element(), item)).toArray();
            case BOOLEAN, BIGINT, DOUBLE, TEXT, DATE, TIMESTAMP, LOCAL_TIMESTAMP -> value;
        };
    }

    /** The columns of a frame. */
    static List<Column> columns(StructType schema) {
        return Stream.of(schema.fields())
                .map(field -> new Column(field.name(), fromSpark(field.dataType())))
                .toList();
    }

    private static DataType fromSpark(org.apache.spark.sql.types.DataType type) {
        if (type instanceof DecimalType decimal) {
            return DataType.decimal(decimal.precision(), decimal.scale());
        }
        if (type instanceof ArrayType array) {
            return DataType.listOf(fromSpark(array.elementType()));
        }
        return DataType.of(
                switch (type.typeName()) {
                    case "boolean" -> Kind.BOOLEAN;
                    case "byte", "short" -> Kind.SMALLINT;
                    case "integer" -> Kind.INTEGER;
                    case "long" -> Kind.BIGINT;
                    case "float" -> Kind.REAL;
                    case "double" -> Kind.DOUBLE;
                    case "date" -> Kind.DATE;
                    case "timestamp" -> Kind.TIMESTAMP;
                    case "timestamp_ntz" -> Kind.LOCAL_TIMESTAMP;
                    case "binary" -> Kind.BINARY;
                    case "struct", "map" -> Kind.JSON;
                    default -> Kind.TEXT;
                });
    }

    /** A frame's value as a record holds it. What has no counterpart, such as an interval, is its text. */
    static @Nullable Object fromSpark(@Nullable Object value) {
        if (value == null
                || value instanceof String
                || value instanceof Long
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof BigDecimal) {
            return value;
        }
        if (value instanceof Number number) {
            return number instanceof Float ? (Object) Double.valueOf(number.toString()) : (Object) number.longValue();
        }
        if (value instanceof scala.collection.Seq<?> items) {
            return CollectionConverters.asJava(items).stream()
                    .map(item -> fromSpark(item))
                    .toList();
        }
        Map<String, @Nullable Object> fields;
        if (value instanceof Row struct) {
            fields = new LinkedHashMap<>();
            String[] names = struct.schema().fieldNames();
            for (int i = 0; i < names.length; i++) {
                fields.put(names[i], fromSpark(struct.get(i)));
            }
        } else if (value instanceof scala.collection.Map<?, ?> map) {
            fields = new LinkedHashMap<>();
            CollectionConverters.asJava(map)
                    .forEach((key, item) -> fields.put(String.valueOf(fromSpark(key)), fromSpark(item)));
        } else {
            return timeOrText(value);
        }
        return fields;
    }

    private static Object timeOrText(Object value) {
        if (value instanceof LocalDate || value instanceof Instant || value instanceof LocalDateTime) {
            return value;
        }
        if (value instanceof java.sql.Date date) {
            return date.toLocalDate();
        }
        if (value instanceof Timestamp time) {
            // Its toInstant() would shift a time before 1582, such as year 1 for "never", by days.
            return DateTimeUtils.microsToInstant(DateTimeUtils.fromJavaTimestamp(time));
        }
        if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        return value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : value.toString();
    }
}
