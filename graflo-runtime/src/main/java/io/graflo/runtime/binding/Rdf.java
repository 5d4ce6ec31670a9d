package io.graflo.runtime.binding;

import org.jspecify.annotations.Nullable;

/**
 * The subjects of a class, in an RDF file or at a SPARQL endpoint.
 *
 * @param endpoint null if there is a file, or if the connector's proxy has the address
 * @param graph the only named graph that is read, if any
 * @param query selects {@code ?s ?p ?o} from an endpoint, in place of the statements about the class
 */
public record Rdf(
        String rdfClass,
        @Nullable String file,
        @Nullable String endpoint,
        @Nullable String graph,
        @Nullable String query)
        implements Origin {
    @Override
    public String artifact() {
        return "graflo-rdf";
    }
}
