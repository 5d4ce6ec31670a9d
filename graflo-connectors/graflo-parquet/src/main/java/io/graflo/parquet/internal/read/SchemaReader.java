package io.graflo.parquet.internal.read;

import io.graflo.spi.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;

/** Makes the tree of fields from a footer's schema, which lists them depth first. */
final class SchemaReader {
    private final List<SchemaElement> elements;
    private final boolean spelledJson;
    private int next;
    private int leafCount;

    /** The flag says whether JSON keeps the spelling of its numbers, and its null. */
    SchemaReader(List<SchemaElement> elements, boolean spelledJson) {
        this.spelledJson = spelledJson;
        this.elements = elements;
    }

    SchemaNode.Struct root() throws IOException {
        return struct(elements.get(next++), 0, 0, 0);
    }

    private SchemaNode field(int definition, int repetition, int depth) throws IOException {
        SchemaElement element = elements.get(next++);
        if (element.getRepetition_type() == FieldRepetitionType.REPEATED) {
            return repeated(definition, repetition, value(element, definition + 1, repetition + 1, depth));
        }
        boolean optional = element.getRepetition_type() == FieldRepetitionType.OPTIONAL;
        return value(element, optional ? definition + 1 : definition, repetition, depth);
    }

    private static SchemaNode.Repeated repeated(int definition, int repetition, SchemaNode item) {
        return new SchemaNode.Repeated(definition, repetition + 1, item, item.leaves());
    }

    private SchemaNode value(SchemaElement element, int definition, int repetition, int depth) throws IOException {
        if (depth > Json.MAX_DEPTH) {
            throw new IOException("its fields nest more than " + Json.MAX_DEPTH + " levels deep");
        }
        if (element.getNum_children() == 0) {
            return leaf(element, definition, repetition);
        }
        if (isVariant(element)) {
            return new SchemaNode.Variant(
                    element.getName(),
                    struct(element, definition, repetition, depth).leaves());
        }
        boolean wrapper = element.getNum_children() == 1
                && elements.get(next).getRepetition_type() == FieldRepetitionType.REPEATED;
        if (wrapper && isMap(element)) {
            SchemaNode pair = struct(elements.get(next++), definition + 1, repetition + 1, depth);
            return new SchemaNode.Entries(repeated(definition, repetition, pair), pair.leaves());
        }
        if (wrapper && isList(element)) {
            SchemaElement inner = elements.get(next++);
            SchemaNode item = isItemItself(inner, element)
                    ? value(inner, definition + 1, repetition + 1, depth + 1)
                    : field(definition + 1, repetition + 1, depth + 1);
            return repeated(definition, repetition, item);
        }
        return struct(element, definition, repetition, depth);
    }

    /** Writers that predate the annotation leave only a group of two fields of plain bytes. */
    private boolean isVariant(SchemaElement element) {
        if (element.isSetLogicalType() || element.getNum_children() != 2) {
            return element.isSetLogicalType() && element.getLogicalType().isSetVARIANT();
        }
        return elements.subList(next, next + 2).stream()
                .filter(field -> field.getType() == Type.BYTE_ARRAY
                        && field.getRepetition_type() == FieldRepetitionType.REQUIRED
                        && !field.isSetLogicalType()
                        && !field.isSetConverted_type())
                .map(SchemaElement::getName)
                .toList()
                .containsAll(List.of("metadata", "value"));
    }

    private static boolean isMap(SchemaElement element) {
        return element.getConverted_type() == ConvertedType.MAP
                || element.getConverted_type() == ConvertedType.MAP_KEY_VALUE
                || (element.isSetLogicalType() && element.getLogicalType().isSetMAP());
    }

    private static boolean isList(SchemaElement element) {
        return element.getConverted_type() == ConvertedType.LIST
                || (element.isSetLogicalType() && element.getLogicalType().isSetLIST());
    }

    /** Whether a list has the older form of two levels, by the rules that Parquet gives for telling. */
    private boolean isItemItself(SchemaElement inner, SchemaElement list) {
        return inner.getNum_children() != 1
                || elements.get(next).getRepetition_type() == FieldRepetitionType.REPEATED
                || inner.getName().equals("array")
                || inner.getName().equals(list.getName() + "_tuple");
    }

    private SchemaNode.Struct struct(SchemaElement element, int definition, int repetition, int depth)
            throws IOException {
        List<String> names = new ArrayList<>();
        List<SchemaNode> fields = new ArrayList<>();
        List<LeafColumn> leaves = new ArrayList<>();
        for (int i = 0; i < element.getNum_children(); i++) {
            names.add(elements.get(next).getName());
            SchemaNode field = field(definition, repetition, depth + 1);
            fields.add(field);
            leaves.addAll(field.leaves());
        }
        return new SchemaNode.Struct(definition, names, fields, leaves);
    }

    private LeafColumn leaf(SchemaElement element, int definition, int repetition) {
        PrimitiveTypeName physical = element.getType() == Type.BYTE_ARRAY
                ? PrimitiveTypeName.BINARY
                : PrimitiveTypeName.valueOf(element.getType().name());
        PrimitiveType type =
                new PrimitiveType(Repetition.OPTIONAL, physical, element.getType_length(), element.getName());
        ColumnDescriptor column = new ColumnDescriptor(new String[] {element.getName()}, type, repetition, definition);
        return new LeafColumn(leafCount++, column, LeafValues.of(element, spelledJson));
    }
}
