package io.graflo.rdf.internal;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Rdf;
import io.graflo.runtime.input.Input;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/** An RDF file. The statements about a subject may be anywhere in it, so they are sorted before any record is made. */
final class RdfFile implements SourceSplit {
    private static final Pattern NAME = Pattern.compile("(?s).*?\\.(?<syntax>\\w+)(?:\\.(?<packing>gz|bz2))?");

    /** So many chunks' worth of statements are sorted in memory. */
    private static final int SORTED_CHUNKS = 32;

    private final String name;
    private final Rdf rdf;
    private final SourceContext context;
    private final Path path;
    private final Lang syntax;
    private final @Nullable String packing;

    RdfFile(String name, Rdf rdf, SourceContext context) {
        this.name = name;
        this.rdf = rdf;
        this.context = context;
        Matcher parts = NAME.matcher(name.toLowerCase(Locale.ROOT));
        Lang named = parts.matches() ? RdfSyntax.of(parts.group("syntax")) : null;
        if (named == null) {
            throw new RunStoppedException(name + ": the extension names no RDF syntax; it must be "
                    + RdfSyntax.EXTENSIONS + ", which .gz or .bz2 may follow");
        }
        syntax = named;
        packing = parts.group("packing");
        path = context.existing(RemoteFiles.path(name));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public SplitReader open(Input input, Format format) throws IOException {
        PredicateFields fields = new PredicateFields(input);
        StatementSorter sorter =
                new StatementSorter((long) SORTED_CHUNKS * context.limits().chunkBytes(), context.scratch());
        MessageDigest digest = DigestUtils.getSha256Digest();
        // Where the file is must not show in the IRIs that it leaves relative.
        String base = "file:///" + URLEncoder.encode(String.valueOf(path.getFileName()), StandardCharsets.UTF_8);
        Selection selection = new Selection(fields, sorter);
        try (InputStream stored = new BufferedInputStream(new DigestInputStream(Files.newInputStream(path), digest))) {
            RdfSyntax.parse(unpacked(stored), syntax, base, context.limits().maxRecordBytes(), selection);
            if (!selection.hasMembers) {
                context.notes()
                        .accept(name + " has no subject of the class " + rdf.rdfClass()
                                + (rdf.graph() == null ? "" : " in the graph " + rdf.graph())
                                + (selection.otherClass == null ? "" : "; it has such as " + selection.otherClass));
            }
            return new SubjectReader(
                    new Members(sorter, HexFormat.of().formatHex(digest.digest(), 0, 8)), fields, context.limits());
        } catch (IOException | RuntimeException e) {
            sorter.close();
            throw e;
        }
    }

    private InputStream unpacked(InputStream stored) throws IOException {
        if (packing == null) {
            return stored;
        }
        return packing.equals("gz")
                ? GzipCompressorInputStream.builder()
                        .setInputStream(stored)
                        .setDecompressConcatenated(true)
                        .get()
                : new BZip2CompressorInputStream(stored, true);
    }

    /** Keeps what says that a subject is of the class, and what steps read. */
    private final class Selection extends StreamRDFBase {
        private final PredicateFields fields;
        private final StatementSorter sorter;
        private boolean hasMembers;
        private @Nullable String otherClass;

        Selection(PredicateFields fields, StatementSorter sorter) {
            this.fields = fields;
            this.sorter = sorter;
        }

        @Override
        public void triple(Triple triple) {
            if (rdf.graph() == null) {
                take(triple);
            }
        }

        @Override
        public void quad(Quad quad) {
            if (rdf.graph() == null
                    || (quad.getGraph() != null && quad.getGraph().hasURI(rdf.graph()))) {
                take(quad.asTriple());
            }
        }

        private void take(Triple triple) {
            boolean isType = triple.getPredicate().equals(RDF.Nodes.type);
            if (isType
                    ? triple.getObject().hasURI(rdf.rdfClass())
                    : fields.of(triple.getPredicate().getURI()) != null) {
                hasMembers |= isType;
                sorter.add(RdfStatement.of(triple.getSubject(), triple.getPredicate(), triple.getObject()));
            } else if (isType && triple.getObject().isURI()) {
                otherClass = triple.getObject().getURI();
            }
        }
    }

    /** The sorted statements about the subjects of the class. */
    private static final class Members implements RdfStatement.Cursor {
        private final StatementSorter sorter;
        private final Iterator<RdfStatement> sorted;
        private final String document;
        private @Nullable String member;

        Members(StatementSorter sorter, String document) {
            this.sorter = sorter;
            this.document = document;
            sorted = sorter.iterator();
        }

        @Override
        public @Nullable RdfStatement next() {
            while (sorted.hasNext()) {
                RdfStatement statement = sorted.next();
                if (statement.predicate().isEmpty() || statement.subject().equals(member)) {
                    member = statement.subject();
                    return statement;
                }
            }
            return null;
        }

        /** The third blank node of one file is not that of another, or of the same file after a change. */
        @Override
        public String nameOfBlank(String label) {
            return label + "-" + document;
        }

        @Override
        public void close() {
            sorter.close();
        }
    }
}
