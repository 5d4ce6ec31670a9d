package io.graflo.parquet.internal.write;

import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import java.util.List;
import java.util.UUID;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.JsonType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;

/** A column as Parquet has it. A UUID and a time of day are text, since Spark refuses files with Parquet's own types. */
record ParquetField(Column column) {
    /** The bytes of a decimal that no {@code long} holds. */
    static final int WIDE_DECIMAL = 16;

    /** The definition level of a list that is there, but empty; a null item has the next, and an item the one after. */
    static final int EMPTY_LIST = 1;

    boolean isList() {
        return column.type().item() != null;
    }

    /** The definition level of a value. */
    int maxLevel() {
        return isList() ? EMPTY_LIST + 2 : column.required() ? 0 : 1;
    }

    List<String> path() {
        return isList() ? List.of(column.name(), "list", "element") : List.of(column.name());
    }

    Type physical() {
        DataType type = column.type().element();
        return switch (type.kind()) {
            case BOOLEAN -> Type.BOOLEAN;
            case SMALLINT, INTEGER, DATE -> Type.INT32;
            case BIGINT, TIMESTAMP, LOCAL_TIMESTAMP -> Type.INT64;
            case REAL -> Type.FLOAT;
            case DOUBLE -> Type.DOUBLE;
            case DECIMAL -> type.precision() <= DataType.LONG_DIGITS ? Type.INT64 : Type.FIXED_LEN_BYTE_ARRAY;
            case TEXT, TIME, UUID, BINARY, JSON, LIST -> Type.BYTE_ARRAY;
        };
    }

    List<SchemaElement> elements() {
        SchemaElement leaf = annotate(new SchemaElement(path().get(path().size() - 1)))
                .setType(physical())
                .setRepetition_type(maxLevel() == 0 ? FieldRepetitionType.REQUIRED : FieldRepetitionType.OPTIONAL);
        if (physical() == Type.FIXED_LEN_BYTE_ARRAY) {
            leaf.setType_length(WIDE_DECIMAL);
        }
        if (!isList()) {
            return List.of(leaf);
        }
        return List.of(
                new SchemaElement(column.name())
                        .setRepetition_type(FieldRepetitionType.OPTIONAL)
                        .setNum_children(1)
                        .setConverted_type(ConvertedType.LIST)
                        .setLogicalType(LogicalType.LIST(new ListType())),
                new SchemaElement("list")
                        .setRepetition_type(FieldRepetitionType.REPEATED)
                        .setNum_children(1),
                leaf);
    }

    private SchemaElement annotate(SchemaElement leaf) {
        DataType type = column.type().element();
        return switch (type.kind()) {
            case BOOLEAN, INTEGER, BIGINT, REAL, DOUBLE, BINARY -> leaf;
            case SMALLINT ->
                leaf.setConverted_type(ConvertedType.INT_16)
                        .setLogicalType(LogicalType.INTEGER(new IntType((byte) 16, true)));
            case DECIMAL ->
                leaf.setConverted_type(ConvertedType.DECIMAL)
                        .setPrecision(type.precision())
                        .setScale(type.scale())
                        .setLogicalType(LogicalType.DECIMAL(new DecimalType(type.scale(), type.precision())));
            case TEXT, TIME, UUID ->
                leaf.setConverted_type(ConvertedType.UTF8).setLogicalType(LogicalType.STRING(new StringType()));
            case DATE -> leaf.setConverted_type(ConvertedType.DATE).setLogicalType(LogicalType.DATE(new DateType()));
            case TIMESTAMP ->
                leaf.setConverted_type(ConvertedType.TIMESTAMP_MICROS).setLogicalType(timestamp(true));
            case LOCAL_TIMESTAMP -> leaf.setLogicalType(timestamp(false));
            case JSON, LIST ->
                leaf.setConverted_type(ConvertedType.JSON).setLogicalType(LogicalType.JSON(new JsonType()));
        };
    }

    private static LogicalType timestamp(boolean utc) {
        return LogicalType.TIMESTAMP(new TimestampType(utc, TimeUnit.MICROS(new MicroSeconds())));
    }
}
