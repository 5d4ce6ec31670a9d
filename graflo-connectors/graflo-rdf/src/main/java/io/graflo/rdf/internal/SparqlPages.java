package io.graflo.rdf.internal;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.resultset.ResultsReader;
import org.jspecify.annotations.Nullable;

/** The statements of an endpoint, as they arrive. Only an empty page ends them; after a broken one it asks for the rest. */
final class SparqlPages implements RdfStatement.Cursor {
    private static final int RETRIES = 5;
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long MAX_PAUSE_SECONDS = 600;

    private final SparqlEndpoint endpoint;
    private @Nullable InputStream body;
    private @Nullable Iterator<Binding> rows;
    private String lastKey = "";

    /** The key that the open page was asked to follow. */
    private String pageKey = "";

    SparqlPages(SparqlEndpoint endpoint) {
        this.endpoint = endpoint;
    }

    @Override
    public @Nullable RdfStatement next() {
        for (int failures = 0; ; failures++) {
            try {
                return read();
            } catch (IOException | JenaException | AtlasException e) {
                close();
                long asked = e instanceof SparqlEndpoint.BusyException busy ? busy.seconds : 0;
                if (failures == RETRIES || asked > MAX_PAUSE_SECONDS) {
                    throw new BadInputException(
                            0,
                            "no complete answer after " + (failures + 1) + " attempts: "
                                    + endpoint.redact(
                                            e instanceof SparqlEndpoint.BusyException
                                                    ? "" + e.getMessage()
                                                    : e.toString()));
                }
                pause(Math.max(asked * 1000, FIRST_PAUSE_MILLIS << failures));
            }
        }
    }

    private @Nullable RdfStatement read() throws IOException {
        if (rows == null || !rows.hasNext()) {
            close();
            pageKey = lastKey;
            body = endpoint.page(pageKey);
            rows = ResultsReader.create()
                    .forceLang(ResultSetLang.RS_JSON)
                    .build()
                    .readRowSet(body);
            if (!rows.hasNext()) {
                return null;
            }
        }
        Binding row = rows.next();
        Node subject = row.get("s");
        Node key = row.get(PagedQuery.KEY);
        if (key == null || !key.isLiteral() || key.getLiteralLexicalForm().equals(pageKey)) {
            throw new BadInputException(0, "the endpoint's answer is not that of the query; it must know SPARQL 1.1");
        } else if (subject == null) {
            throw new BadInputException(0, "sparql_query gives a row without ?s");
        }
        lastKey = key.getLiteralLexicalForm();
        return RdfStatement.of(subject, row.get("p"), row.get("o"));
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunStoppedException("the run was interrupted", e);
        }
    }

    @Override
    public @Nullable String nameOfBlank(String label) {
        return null;
    }

    @Override
    public void close() {
        InputStream open = body;
        try (open) {
            body = null;
            rows = null;
        } catch (IOException e) {
            // Nothing more is wanted of it.
        }
    }
}
