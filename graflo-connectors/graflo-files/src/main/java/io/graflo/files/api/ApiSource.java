package io.graflo.files.api;

import io.graflo.read.UnseenFields;
import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.JsonMessage;
import io.graflo.spi.source.JsonMessageReader;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads REST APIs. Whatever cuts a read short stops the run, so that no part of an endpoint passes for all of it. */
public final class ApiSource implements Source {
    /** Called by {@link java.util.ServiceLoader}. */
    public ApiSource() {}

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Api;
    }

    @Override
    public String noun() {
        return "API";
    }

    @Override
    public String streamOf(Connector connector) {
        return Objects.requireNonNullElse(
                connector.name(), ((Api) connector.origin()).request().path());
    }

    @Override
    public SourceStream open(StreamRequest request) {
        Connector connector = request.connector();
        Watermarks marks = new Watermarks(
                ((Api) connector.origin()).watermark(),
                request.checkpoint(),
                note -> request.context().notes().accept(EndpointReader.nameOf(connector) + " " + note));
        EndpointReader endpoint = new EndpointReader(connector, marks, new Secrets(), request.context());
        return SourceStream.of(new Split(request, endpoint), marks::checkpoint);
    }

    private record Split(StreamRequest request, EndpointReader endpoint) implements SourceSplit {
        @Override
        public String name() {
            return EndpointReader.nameOf(request.connector());
        }

        @Override
        public SplitReader open(Input input, Format format) {
            return new JsonMessageReader(input, endpoint.addedFields(), this::nextChunk) {
                @Override
                public void finish(long records) {
                    // The few records after a watermark say nothing of the endpoint's fields.
                    String refusal = request.checkpoint() == null ? UnseenFields.refusal(input, unseen()) : null;
                    if (refusal != null) {
                        throw new BadInputException(
                                0, refusal + "; if the body wraps them, set pagination.response.records_path");
                    }
                }

                @Override
                public List<String> notes() {
                    return UnseenFields.notes(input, unseen());
                }

                @Override
                public void close() {
                    endpoint.close();
                }
            };
        }

        private List<JsonMessage> nextChunk() {
            ReadLimits limits = request.context().limits();
            List<JsonMessage> chunk = new ArrayList<>();
            for (long bytes = 0; bytes < limits.chunkBytes() && endpoint.count() < limits.sample(); ) {
                ApiRecord record = endpoint.next();
                if (record == null) {
                    break;
                }
                chunk.add(record);
                bytes += record.text().length;
            }
            return chunk;
        }
    }
}
