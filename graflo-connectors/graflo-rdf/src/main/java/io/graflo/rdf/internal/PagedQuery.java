package io.graflo.rdf.internal;

import io.graflo.runtime.binding.Rdf;
import io.graflo.spi.RunStoppedException;
import java.util.List;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.Syntax;
import org.apache.jena.riot.out.NodeFmtLib;

/**
 * The query for a connector's statements. It gives each a key and orders them by it, and a page is asked for by the
 * last key of the one before. So a server may end an answer anywhere, and no change of its data shifts a page.
 */
record PagedQuery(String dataset, String pattern) {
    static final String KEY = "graflo_key";

    /** A space sorts before all that an IRI can hold, so the statements about a subject are together. */
    private static final String KEY_EXPRESSION = """
            CONCAT(COALESCE(IF(isBlank(?s), "", STR(?s)), ""), " ", COALESCE(STR(?p), ""), " ", \
            COALESCE(IF(isBlank(?o), "", MD5(CONCAT(STR(?o), " ", COALESCE(STR(DATATYPE(?o)), "")))), ""))""";

    /** @throws RunStoppedException if the connector's own query does not serve */
    static PagedQuery of(Rdf rdf) {
        String pattern = "?s a " + iri(rdf.rdfClass()) + " . ?s ?p ?o";
        StringBuilder dataset = new StringBuilder();
        if (rdf.query() != null) {
            Query own = parse(rdf.query());
            // It becomes a subquery, which can have neither prefixes nor graphs of its own.
            own.getGraphURIs().forEach(graph -> dataset.append(" FROM ").append(iri(graph)));
            own.getNamedGraphURIs()
                    .forEach(graph -> dataset.append(" FROM NAMED ").append(iri(graph)));
            own.getGraphURIs().clear();
            own.getNamedGraphURIs().clear();
            own.getPrefixMapping().clearNsPrefixMap();
            own.setBaseURI((String) null);
            pattern = "{ " + own.serialize(Syntax.syntaxSPARQL_11) + " }";
        }
        return new PagedQuery(
                dataset.toString(),
                rdf.graph() == null ? pattern : "GRAPH " + iri(rdf.graph()) + " { " + pattern + " }");
    }

    private static Query parse(String text) {
        Query query;
        try {
            query = QueryFactory.create(text, "file:///", Syntax.syntaxSPARQL_11);
        } catch (QueryException e) {
            throw new RunStoppedException(
                    "sparql_query is not SPARQL 1.1: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
        if (!query.isSelectType() || !query.getResultVars().containsAll(List.of("s", "p", "o"))) {
            throw new RunStoppedException(
                    "sparql_query must be a SELECT of ?s ?p ?o: a subject, a predicate and a value");
        }
        return query;
    }

    private static String iri(String text) {
        return NodeFmtLib.strNT(NodeFactory.createURI(text));
    }

    /** The query for the statements after that key; all keys are after the empty one. */
    String after(String key) {
        return "SELECT ?s ?p ?o ?" + KEY + dataset + " WHERE { " + pattern + "\nBIND(" + KEY_EXPRESSION + " AS ?" + KEY
                + ")\nFILTER(?" + KEY + " > " + NodeFmtLib.strNT(NodeFactory.createLiteralString(key))
                + ") } ORDER BY ?" + KEY;
    }
}
