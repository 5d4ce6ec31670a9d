package io.graflo.singer;

import io.graflo.read.Feed;
import io.graflo.read.RecordSource;
import io.graflo.run.RunOptions;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One stream of a tap, as an input. After it is read, it knows what the tap said besides its records. */
public final class Tap implements Feed {
    private final String name;
    private final Origin.Singer origin;
    private final RunOptions options;
    private final Path scratch;
    private final @Nullable String from;
    private @Nullable TapSource source;

    /**
     * A tap that is not started yet.
     *
     * @param scratch where its state file is kept while it runs
     * @param state the JSON to start it with, or null to start from the beginning
     */
    public Tap(String name, Origin.Singer origin, RunOptions options, Path scratch, @Nullable String state) {
        this.name = name;
        this.origin = origin;
        this.options = options;
        this.scratch = scratch;
        from = state;
    }

    @Override
    public String name() {
        return "tap '" + name + "'";
    }

    @Override
    public RecordSource open(Input input, Format format) throws IOException {
        TapProcess process = TapProcess.start(name(), origin, options, scratch, from);
        source = new TapSource(name(), origin.stream(), process, options.limits());
        return source;
    }

    /** The JSON of the last STATE, or null if none came. */
    public @Nullable String state() {
        return source == null ? null : source.state;
    }

    /** The version that was last activated, or null. */
    public @Nullable Long activated() {
        return source == null ? null : source.activated;
    }
}
