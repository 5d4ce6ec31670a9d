package io.graflo.spi;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The vertices and edges of consecutive records, by type. Repeats within the batch are already merged.
 *
 * <p>A <b>key</b> is text of any length that {@link GraphKeys} makes of what tells vertices or edges apart,
 * equal exactly when they are the same. It is never null, even where a value is. A map of properties holds no null.
 * A value of a typed property has that type's Java class. An untyped one is as JSON has it, so a date is its text.
 *
 * @param insertOnly whether the rows are older than what may be stored, as those of a record that is replayed for a
 *     missing end are. A row whose key is stored must then change nothing.
 */
public record Batch(List<Vertices> vertices, List<Edges> edges, boolean insertOnly) {
    /** The vertices and then the edges, for a store that treats both alike. */
    public List<Part> parts() {
        return Stream.<Part>concat(vertices.stream(), edges.stream()).toList();
    }

    /** The rows of one type. */
    public sealed interface Part {
        /** The type. */
        TypeName name();

        /** All that the rows can hold. */
        List<Property> properties();

        /** The rows. */
        List<? extends Row> rows();
    }

    /** A vertex or an edge. */
    public sealed interface Row {
        /** What tells it from the others of its type: the keys of its ends, if it has any, and then its own. */
        List<String> keys();

        /** Its values. */
        Map<String, Object> properties();
    }

    /**
     * The vertices of one type.
     *
     * @param type the type in the schema
     * @param properties all that the rows can hold; in a manifest without a schema, later batches can bring more
     */
    public record Vertices(VertexType type, List<Property> properties, List<VertexRow> rows) implements Part {
        @Override
        public TypeName name() {
            return new VertexName(type.name());
        }
    }

    /**
     * The edges of one type.
     *
     * @param properties all that the rows can hold; later batches can bring more
     * @param keyProperties those of them that tell two edges with the same ends apart
     */
    public record Edges(
            EdgeName name,
            VertexType source,
            VertexType target,
            List<Property> properties,
            List<String> keyProperties,
            List<EdgeRow> rows)
            implements Part {}

    /** A vertex, or, with only its identity properties, the end of an edge. */
    public record VertexRow(String key, Map<String, Object> properties) implements Row {
        @Override
        public List<String> keys() {
            return List.of(key);
        }
    }

    /**
     * An edge.
     *
     * @param key made of the key properties alone, so it is unique only together with the keys of the ends
     */
    public record EdgeRow(VertexRow source, VertexRow target, String key, Map<String, Object> properties)
            implements Row {
        @Override
        public List<String> keys() {
            return List.of(source.key, target.key, key);
        }
    }
}
