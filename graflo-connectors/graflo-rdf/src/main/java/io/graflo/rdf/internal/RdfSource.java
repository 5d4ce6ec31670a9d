package io.graflo.rdf.internal;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Rdf;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.util.List;

/** Reads SPARQL connectors: one record for each subject of a class. */
public final class RdfSource implements Source {
    /** Called by the service loader. */
    public RdfSource() {}

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Rdf;
    }

    @Override
    public SourceStream open(StreamRequest request) {
        Rdf rdf = (Rdf) request.connector().origin();
        String file = rdf.file();
        SourceSplit split = file != null
                ? new RdfFile(file, rdf, request.context())
                : SparqlEndpoint.of(rdf, request.connector().proxy(), request.context());
        return () -> List.of(split);
    }
}
