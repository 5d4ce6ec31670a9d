package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BindingsGrammar.SparqlKeys;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Rdf;
import java.util.List;

/** Checks a SPARQL connector. */
record RdfChecker(YamlBlock connector, String owner, ErrorReporter findings) {
    /** An absolute IRI, which nothing in it can end early in a query. */
    private static final String IRI = "[A-Za-z][A-Za-z0-9+.-]*:[^\\x00-\\x20<>\"{}|^`\\\\]+";

    /** A name such as {@code foaf:Person} would be taken for an IRI, and match nothing. */
    private static final String PREFIXED = "(?!(?i:urn|tag):)[\\w-]+:[\\w.-]+";

    Rdf check() {
        for (BlockKey<SourceToken> key : List.of(SparqlKeys.RDF_CLASS, SparqlKeys.GRAPH)) {
            String iri = connector.text(key);
            if (iri != null && (!iri.matches(IRI) || iri.matches(PREFIXED))) {
                report(
                        key,
                        "must be a whole IRI, not " + quote(iri),
                        "write it without a prefix or angle brackets, as in http://xmlns.com/foaf/0.1/Person");
            }
        }
        String endpoint = connector.text(SparqlKeys.ENDPOINT);
        if (endpoint != null && !endpoint.matches("(?i)https?://[^\\s/@?]+(?:[/?]\\S*)?")) {
            report(
                    SparqlKeys.ENDPOINT,
                    "must be an http or https address, with no login in it",
                    "a connection proxy holds the login");
        }
        for (BlockKey<SourceToken> key : List.of(SparqlKeys.ENDPOINT, SparqlKeys.QUERY)) {
            if (connector.has(key) && connector.has(SparqlKeys.FILE)) {
                findings.report(new Diagnostic(
                                DiagnosticCode.CONFLICTING_KEYS,
                                connector.key(key).span(),
                                quote(key.name()) + " is for an endpoint, but " + owner + " reads a file")
                        .withNote(connector.key(SparqlKeys.FILE).span(), "'rdf_file' is written here")
                        .withHint("keep one of them"));
            }
        }
        return new Rdf(
                connector.text(SparqlKeys.RDF_CLASS, ""),
                connector.text(SparqlKeys.FILE),
                endpoint,
                connector.text(SparqlKeys.GRAPH),
                connector.text(SparqlKeys.QUERY));
    }

    private void report(BlockKey<?> key, String fault, String hint) {
        findings.report(
                DiagnosticCode.INVALID_CONNECTOR,
                connector.valueSpan(key),
                quote(key.name()) + " of " + owner + " " + fault,
                hint);
    }
}
