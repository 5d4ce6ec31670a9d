package io.graflo.rdf.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/**
 * A triple as text.
 *
 * @param predicate empty if it only says that there is such a subject, as {@code rdf:type} does
 * @param datatype that of a literal, {@link #BLANK}, or empty for an IRI
 */
record RdfStatement(String subject, String predicate, String object, String datatype) {
    /** What the name of a blank node starts with. */
    static final String BLANK = "_:";

    /** Statements that come grouped by their subjects. */
    interface Cursor extends AutoCloseable {
        /** The next one, or null at the end. */
        @Nullable
        RdfStatement next();

        /** What records call the blank node of that name, or null if it has no name outside this reading. */
        @Nullable
        String nameOfBlank(String label);

        @Override
        void close();
    }

    /** A query may leave the predicate and the object unbound. */
    static RdfStatement of(Node subject, @Nullable Node predicate, @Nullable Node object) {
        if (predicate == null || object == null || predicate.equals(RDF.Nodes.type)) {
            return new RdfStatement(text(subject), "", "", "");
        }
        String datatype = object.isLiteral() ? object.getLiteralDatatypeURI() : object.isBlank() ? BLANK : "";
        return new RdfStatement(text(subject), text(predicate), text(object), datatype);
    }

    private static String text(Node node) {
        if (node.isBlank()) {
            return BLANK + node.getBlankNodeLabel();
        }
        return node.isLiteral() ? node.getLiteralLexicalForm() : node.isURI() ? node.getURI() : node.toString();
    }

    /** About how many bytes of memory it takes. */
    long size() {
        return 120L + subject.length() + predicate.length() + object.length();
    }

    void write(DataOutput out) throws IOException {
        for (String text : List.of(subject, predicate, object, datatype)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    static RdfStatement read(DataInput in) throws IOException {
        return new RdfStatement(readText(in), readText(in), readText(in), readText(in));
    }

    private static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
