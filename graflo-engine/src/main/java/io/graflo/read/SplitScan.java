package io.graflo.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Goes through the records of a split on the calling thread, for commands that look at data and store none. */
public final class SplitScan {
    /** Reads every field, and needs none. */
    public static final Input ALL_FIELDS = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());

    private final SourceSplit split;
    private final SplitReader reader;
    private @Nullable RecordCursor cursor;
    private long linesBefore;
    private long records;

    private SplitScan(SourceSplit split, SplitReader reader) {
        this.split = split;
        this.reader = reader;
        linesBefore = reader.linesBefore();
    }

    /**
     * Shows the scan to {@code each} at every record, up to {@code limit}, and gives the reader's notes.
     *
     * @throws RunStoppedException if the split cannot be read
     */
    public static List<String> read(
            SourceSplit split, Input input, Format format, long limit, Consumer<SplitScan> each) {
        SplitScan scan = null;
        try (SplitReader reader = split.open(input, format)) {
            scan = new SplitScan(split, reader);
            scan.run(limit, each);
            return reader.notes().stream()
                    .map(note -> split.name() + " " + note)
                    .toList();
        } catch (BadInputException e) {
            long line = e.line() + (scan == null ? 0 : scan.linesBefore);
            throw new RunStoppedException(split.name() + (e.line() > 0 ? ":" + line : "") + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + split.name(), e);
        }
    }

    private void run(long limit, Consumer<SplitScan> each) {
        for (InputChunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
            RecordCursor open = chunk.open();
            cursor = open;
            while (open.next()) {
                records++;
                each.accept(this);
                if (records == limit) {
                    return;
                }
            }
            linesBefore += open.lines();
        }
        reader.finish(records);
    }

    /** What reads the split. */
    public SplitReader reader() {
        return reader;
    }

    /** Stands at the current record. */
    public RecordCursor cursor() {
        return Objects.requireNonNull(cursor);
    }

    /** The line on which the current record starts, or 0 if the source has no lines. */
    public long line() {
        return cursor().line() > 0 ? linesBefore + cursor().line() : 0;
    }

    /** The file and line of the current record, or the table and row. */
    public String place() {
        return split.name() + (line() > 0 ? ":" + line() : ", record " + records);
    }
}
