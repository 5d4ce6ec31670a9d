package io.graflo.graph;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.StoredValues;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Writes GraphML. The attributes must be declared before the first node, and only the values tell the type of an
 * untyped one, so the elements wait in a temporary file.
 */
final class GraphMlWriter implements AutoCloseable {
    /** Names that this file, Gephi or Cytoscape gives a meaning, each with the types that it can then have. */
    private static final Map<String, String> RESERVED = reserved(Map.of(
            "_type label id key suid selected color r g b interaction nodelabel edgelabel", "",
            "x y z xpos ypos zpos size weight", "long double",
            "name", "string"));

    private final GraphTypes types;
    private final Path spool = Files.createTempFile(Folders.temporary(), "graflo-export-", ".xml");
    private final Writer body = Files.newBufferedWriter(spool);
    private final Map<String, Attribute> ofNodes = new LinkedHashMap<>();
    private final Map<String, Attribute> ofEdges = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private long vertices;
    private long edges;

    /** The properties of one name, of whichever types. */
    private static final class Attribute {
        final String id;
        String type;

        /** Whether a float holds each of its integers exactly. */
        boolean small = true;

        Attribute(String id, String type) {
            this.id = id;
            this.type = type;
        }
    }

    GraphMlWriter(GraphTypes types) throws IOException {
        this.types = types;
    }

    private static Map<String, String> reserved(Map<String, String> groups) {
        Map<String, String> all = new HashMap<>();
        groups.forEach((names, allowed) -> List.of(names.split(" ", -1)).forEach(name -> all.put(name, allowed)));
        return all;
    }

    void add(VertexType type, Map<String, Object> properties) {
        String label = GraphKeys.fieldsOf(type).stream()
                .map(properties::get)
                .filter(Objects::nonNull)
                .map(GraphMlWriter::text)
                .collect(Collectors.joining(" "));
        vertices++;
        element("node", "id=\"" + id(type, properties) + "\"", type.name(), label, type.properties(), properties);
    }

    void add(EdgeName name, GraphReader.StoredEdge edge) {
        String ends = "id=\"e" + ++edges + "\" source=\"" + id(types.vertex(name.source()), edge.source())
                + "\" target=\"" + id(types.vertex(name.target()), edge.target()) + "\"";
        // Gephi merges the edges between two nodes unless this attribute of its own tells their kinds apart.
        ends += name.relation() == null ? "" : " label=\"" + escape(name.relation()) + "\"";
        element(
                "edge",
                ends,
                name.toString(),
                Objects.toString(name.relation(), ""),
                types.properties(name),
                edge.properties());
    }

    /** An id is an XML name token, and the same in every export. */
    private static String id(VertexType type, Map<String, Object> properties) {
        String key = GraphKeys.of(type, GraphKeys.fieldsOf(type), properties);
        return "n" + StoredValues.sha256(type.name() + key).substring(0, 32);
    }

    private void element(
            String tag,
            String attributes,
            String type,
            String label,
            List<Property> declared,
            Map<String, Object> stored) {
        StringBuilder xml = new StringBuilder("    <" + tag + " " + attributes + ">");
        data(xml, tag + "_type", type);
        data(xml, tag + "_label", label);
        Map<String, Attribute> known = tag.equals("node") ? ofNodes : ofEdges;
        new TreeMap<>(stored).forEach((name, held) -> {
            int index = Property.indexOf(declared, name);
            Object value = index < 0 ? held : Objects.requireNonNull(GraphKeys.typed(declared.get(index), held));
            String kind = typeOf(value);
            Attribute attribute = known.computeIfAbsent(name, unused -> new Attribute(tag + known.size(), kind));
            attribute.small &= !(value instanceof Long number) || (number >= -(1L << 53) && number <= 1L << 53);
            if (!attribute.type.equals(kind)) {
                attribute.type =
                        Set.of("long", "double").containsAll(List.of(kind, attribute.type)) ? "double" : "string";
            }
            data(xml, attribute.id, text(value));
        });
        try {
            body.append(xml.append("</").append(tag).append(">\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A decimal is a number to sort and colour by, unless a float would lose some of its digits. */
    private static String typeOf(Object value) {
        if (value instanceof Double
                || (value instanceof BigDecimal decimal
                        && decimal.stripTrailingZeros().precision() <= 15)) {
            return "double";
        }
        return value instanceof Long ? "long" : value instanceof Boolean ? "boolean" : "string";
    }

    private static String text(Object value) {
        if (value instanceof Double || value instanceof Boolean) {
            return value.toString();
        }
        return !(value instanceof List || value instanceof Map) && Convert.toText(value) instanceof String text
                ? text
                : Json.strictText(value);
    }

    private void data(StringBuilder xml, String key, String text) {
        if (!text.isEmpty() || !key.endsWith("_label")) {
            xml.append("<data key=\"")
                    .append(key)
                    .append("\">")
                    .append(escape(text))
                    .append("</data>");
        }
    }

    private String escape(String text) {
        StringBuilder xml = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ("<>&\"\t\n\r".indexOf(c) >= 0) {
                xml.append("&#").append(c).append(';');
            } else if (c < ' '
                    || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                    || c == 0xfffe
                    || c == 0xffff) {
                xml.append("\\u").append(HexFormat.of().toHexDigits((char) c));
                notes.add("characters that XML cannot hold are written as escapes such as \\u0000");
            } else {
                xml.appendCodePoint(c);
            }
        });
        return xml.toString();
    }

    StoredGraph.Exported finish(Path file) throws IOException {
        body.append("  </graph>\n</graphml>\n").close();
        String head =
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
                        + keys("node", ofNodes) + keys("edge", ofEdges)
                        + "  <graph id=\"G\" edgedefault=\"directed\">\n";
        Folders.replace(file, out -> {
            out.write(head.getBytes(StandardCharsets.UTF_8));
            Files.copy(spool, out);
        });
        return new StoredGraph.Exported(vertices, edges, List.copyOf(notes));
    }

    /** Gephi and Cytoscape ignore the case of a name, so those that differ only in case are told apart too. */
    private String keys(String tag, Map<String, Attribute> attributes) {
        StringBuilder xml = new StringBuilder(key(tag, tag + "_type", "_type", "string"))
                .append(key(tag, tag + "_label", "label", "string"));
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        attributes.forEach((property, attribute) -> {
            String type = attribute.type.equals("double") && !attribute.small ? "string" : attribute.type;
            String name = RESERVED.getOrDefault(property.toLowerCase(Locale.ROOT), type)
                                    .contains(type)
                            && !property.isEmpty()
                    ? property
                    : property + "_";
            while ((!name.equals(property) && attributes.containsKey(name)) || !taken.add(name)) {
                name += "_";
            }
            if (!name.equals(property)) {
                notes.add("the " + tag + " attribute '" + property + "' is named '" + name
                        + "', since the name is taken");
            }
            xml.append(key(tag, attribute.id, name, type));
        });
        return xml.toString();
    }

    private String key(String tag, String id, String name, String type) {
        return "  <key id=\"" + id + "\" for=\"" + tag + "\" attr.name=\"" + escape(name) + "\" attr.type=\"" + type
                + "\"/>\n";
    }

    @Override
    public void close() throws IOException {
        try (body) {
            Files.delete(spool);
        }
    }
}
