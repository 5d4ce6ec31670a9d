package io.graflo.rdf.internal;

import com.apicatalog.jsonld.JsonLdOptions;
import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.apache.jena.atlas.RuntimeIOException;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.system.ErrorHandler;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.shared.JenaException;
import org.jspecify.annotations.Nullable;

/** Parses the bytes of an RDF file, and nothing that they refer to. */
final class RdfSyntax {
    static final String EXTENSIONS = ".ttl, .nt, .nq, .trig, .rdf, .owl, .xml, .jsonld or .json";

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private RdfSyntax() {}

    /** The syntax that an extension names, or null. */
    static @Nullable Lang of(String extension) {
        return switch (extension) {
            case "ttl", "turtle", "n3" -> Lang.TURTLE;
            case "nt" -> Lang.NTRIPLES;
            case "nq" -> Lang.NQUADS;
            case "trig" -> Lang.TRIG;
            case "rdf", "owl", "xml" -> Lang.RDFXML;
            case "jsonld", "json" -> Lang.JSONLD;
            default -> null;
        };
    }

    /**
     * Gives the statements. Equal bytes give blank nodes equal labels.
     *
     * @param maxBytes the most that JSON-LD may have, which is held in memory
     * @throws BadInputException at the first fault
     */
    static void parse(InputStream in, Lang syntax, String base, int maxBytes, StreamRDF statements) throws IOException {
        RDFParserBuilder parser = RDFParser.create()
                .forceLang(syntax)
                .base(base)
                // Otherwise a file that is cut off in its last value would pass.
                .strict(true)
                .checking(false)
                .errorHandler(new StopAtError())
                .labelToNode(LabelToNode.createScopeByDocumentHash(new UUID(0, 0)));
        try {
            if (syntax.equals(Lang.RDFXML)) {
                parser.source(XmlEntityGuard.checked(in));
            } else if (syntax.equals(Lang.JSONLD)) {
                setText(parser, whole(in, maxBytes));
                parser.set(LangJSONLD11.JSONLD_OPTIONS, new JsonLdOptions((url, options) -> {
                    throw new BadInputException(
                            0,
                            "it refers to " + url + ", and nothing that a file refers to is"
                                    + " fetched; put that context into the file");
                }));
            } else {
                setText(parser, in);
            }
            parser.parse(statements);
        } catch (StackOverflowError e) {
            throw new BadInputException(0, "it is nested too deeply");
        } catch (CharacterCodingException e) {
            throw notUtf8();
        } catch (RuntimeIOException | JenaException e) {
            throw new BadInputException(0, String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage()));
        }
    }

    private static BadInputException notUtf8() {
        return new BadInputException(0, "it is not UTF-8");
    }

    private static InputStream whole(InputStream in, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        if (bytes.length > maxBytes) {
            throw new BadInputException(
                    0,
                    "JSON-LD is read in memory, so it may have " + (maxBytes >> 20)
                            + " MiB; convert the file to N-Quads, which has no limit");
        }
        return new ByteArrayInputStream(bytes);
    }

    @SuppressWarnings("deprecation") // Given bytes, Jena silently replaces those that are not UTF-8.
    private static void setText(RDFParserBuilder parser, InputStream in) throws IOException {
        PushbackReader text = new PushbackReader(new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder()));
        int first = text.read();
        if (first >= 0 && first != BYTE_ORDER_MARK) {
            text.unread(first);
        }
        parser.source(text);
    }

    /** A warning is about an odd IRI or literal, which is then taken as it is written. */
    private static final class StopAtError implements ErrorHandler {
        @Override
        public void warning(String message, long line, long column) {}

        @Override
        public void error(String message, long line, long column) {
            // Text is decoded ahead of the parser, whose line is therefore not that of such a fault.
            throw message.startsWith("Bad character encoding")
                    ? notUtf8()
                    : new BadInputException(Math.max(line, 0), message);
        }

        @Override
        public void fatal(String message, long line, long column) {
            error(message, line, column);
        }
    }
}
