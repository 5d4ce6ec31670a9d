package io.graflo.read;

import io.graflo.runtime.binding.Format.Setting;
import io.graflo.spi.Column;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reader that leaves to another whatever it does not override. */
public abstract class ForwardingSplitReader implements SplitReader {
    private final SplitReader source;

    /** Forwards to that reader. */
    protected ForwardingSplitReader(SplitReader source) {
        this.source = source;
    }

    @Override
    public @Nullable InputChunk next() {
        return source.next();
    }

    @Override
    public ValueTyping typing() {
        return source.typing();
    }

    @Override
    public @Nullable NumberStyle numbers() {
        return source.numbers();
    }

    @Override
    public List<Column> describe() {
        return source.describe();
    }

    @Override
    public long linesBefore() {
        return source.linesBefore();
    }

    @Override
    public double progress() {
        return source.progress();
    }

    @Override
    public Map<String, Setting> advice() {
        return source.advice();
    }

    @Override
    public Set<String> absent() {
        return source.absent();
    }

    @Override
    public List<String> notes() {
        return source.notes();
    }

    @Override
    public Set<String> unseen() {
        return source.unseen();
    }

    @Override
    public void finish(long records) {
        source.finish(records);
    }

    @Override
    public List<SplitRange> parts(long bytes) {
        return source.parts(bytes);
    }

    @Override
    public void confine(SplitRange part) {
        source.confine(part);
    }

    @Override
    public void close() {
        source.close();
    }
}
