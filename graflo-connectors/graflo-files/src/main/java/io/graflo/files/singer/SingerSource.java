package io.graflo.files.singer;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads the streams of Singer taps. The streams of one tap are a group, and its state is their checkpoint. */
public final class SingerSource implements Source {
    /** Called by {@link java.util.ServiceLoader}. */
    public SingerSource() {}

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Origin.Singer;
    }

    @Override
    public String noun() {
        return "tap";
    }

    @Override
    public String streamOf(Connector connector) {
        return ((Origin.Singer) connector.origin()).stream();
    }

    @Override
    public TapCommand groupOf(Connector connector) {
        Origin.Singer stream = (Origin.Singer) connector.origin();
        return new TapCommand(stream.command(), stream.config(), stream.catalog());
    }

    @Override
    public SourceStream open(StreamRequest request) {
        return openGroup(List.of(request), List.of(request.connector())).get(0);
    }

    /** Runs the tap to its end, as often as the states of its streams make necessary. */
    @Override
    public List<SourceStream> openGroup(List<StreamRequest> requests, List<Connector> declared) {
        List<TapStates.Position> positions = requests.stream()
                .map(request -> new TapStates.Position(streamOf(request.connector()), request.checkpoint()))
                .toList();
        Set<String> known = declared.stream().map(this::streamOf).collect(Collectors.toSet());
        Map<Integer, SourceStream> streams = new TreeMap<>();
        try {
            for (TapStates.Start start : TapStates.plan(positions)) {
                StreamRequest first = requests.get(start.readers().get(0));
                TapRun run = new TapRun(
                        name(first),
                        start.readers().stream().map(positions::get).toList(),
                        known,
                        first.context());
                start.readers()
                        .forEach(i -> streams.put(i, run.stream(positions.get(i).stream(), name(requests.get(i)))));
                run.run(groupOf(first.connector()), start.state());
            }
        } catch (RuntimeException e) {
            streams.values().forEach(SourceStream::close);
            throw e;
        }
        return List.copyOf(streams.values());
    }

    private static String name(StreamRequest request) {
        return "tap '" + request.connector().name() + "'";
    }
}
