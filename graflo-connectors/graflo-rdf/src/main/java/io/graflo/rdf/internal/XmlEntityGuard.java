package io.graflo.rdf.internal;

import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Refuses XML that takes text from other files. Jena fetches none either, but reads nothing in its place. */
final class XmlEntityGuard extends DefaultHandler2 {
    private static final int PROLOG_BYTES = 1 << 20;

    private XmlEntityGuard() {}

    /** The same bytes, once their prolog has passed. */
    static InputStream checked(InputStream in) throws IOException {
        byte[] start = in.readNBytes(PROLOG_BYTES);
        XmlEntityGuard guard = new XmlEntityGuard();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            XMLReader reader = factory.newSAXParser().getXMLReader();
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", guard);
            reader.setProperty("http://xml.org/sax/properties/lexical-handler", guard);
            reader.setContentHandler(guard);
            reader.setErrorHandler(guard);
            reader.parse(new InputSource(new ByteArrayInputStream(start)));
        } catch (SAXException | ParserConfigurationException e) {
            // The prolog has ended, or has a fault that Jena reports with its place.
        }
        return new SequenceInputStream(new ByteArrayInputStream(start), in);
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        if (systemId != null) {
            externalEntityDecl(name, publicId, systemId);
        }
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        throw new BadInputException(
                0,
                "it refers to " + systemId + ", and nothing that a file refers to is fetched;"
                        + " put that text into the file");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        throw new SAXException("end of the prolog");
    }
}
