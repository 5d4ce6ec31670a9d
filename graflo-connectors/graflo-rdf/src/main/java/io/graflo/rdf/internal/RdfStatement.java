package io.graflo.rdf.internal;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Cursors;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    void write(ByteBuilder out) {
        for (String text : List.of(subject, predicate, object, datatype)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.putSized(bytes, 0, bytes.length);
        }
    }

    static Stream<RdfStatement> readAll(byte[] written) {
        ByteBuffer in = ByteBuffer.wrap(written).order(ByteOrder.LITTLE_ENDIAN);
        Supplier<String> text = () -> new String(ByteBuilder.sized(in), StandardCharsets.UTF_8);
        return Cursors.stream(
                () -> in.hasRemaining() ? new RdfStatement(text.get(), text.get(), text.get(), text.get()) : null,
                () -> {});
    }
}
