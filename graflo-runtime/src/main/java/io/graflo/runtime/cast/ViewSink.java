package io.graflo.runtime.cast;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sink at which a cast stops after its transforms. It lets one method serve {@code cast} and {@code transform}. */
public final class ViewSink implements GraphSink {
    private final Consumer<Failure> failures;
    private final boolean perPair;
    private List<Map<String, @Nullable Object>> rows = List.of();

    private ViewSink(Consumer<Failure> failures, boolean perPair) {
        this.failures = failures;
        this.perPair = perPair;
    }

    /** The record after the resource's transforms: one row, or with {@code perPair} one per {@code dress} pair. */
    public static List<Map<String, @Nullable Object>> rows(
            Resource resource, Map<String, ?> record, Consumer<Failure> failures, boolean perPair) {
        ViewSink sink = new ViewSink(failures, perPair);
        resource.cast(record, sink);
        return sink.rows;
    }

    void receive(Map<String, ?> view, List<DressedPair> pairs, Cast cast) {
        rows = DressedPair.rows(cast.view(view, failures), perPair ? pairs : List.of());
    }

    @Override
    public void vertex(Vertex vertex) {}

    @Override
    public void edge(Edge edge) {}

    @Override
    public void failure(Failure failure) {}
}
