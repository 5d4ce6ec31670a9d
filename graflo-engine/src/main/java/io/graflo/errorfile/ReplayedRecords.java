package io.graflo.errorfile;

import io.graflo.runtime.input.Views;
import io.graflo.spi.source.RecordCursor;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The records of some entries of an error file. One that is not whole, or not mended, is malformed. */
final class ReplayedRecords implements RecordCursor {
    record Entry(RecordPreview preview, Set<String> nulledFields, long line) {}

    private final List<Entry> entries;
    private final long lines;
    private int index = -1;

    ReplayedRecords(List<Entry> entries, long lines) {
        this.entries = entries;
        this.lines = lines;
    }

    @Override
    public boolean next() {
        return ++index < entries.size();
    }

    private RecordPreview preview() {
        return entries.get(index).preview();
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return fault().isEmpty() && preview().record() instanceof Map<?, ?> fields ? Views.of(fields) : null;
    }

    /** It may have, and a replay is too rare to be worth looking. */
    @Override
    public boolean hasWideFloats() {
        return true;
    }

    @Override
    public String fault() {
        if (preview().limited()) {
            return "an option limited " + ErrorEntry.PREVIEW + " to a part of the record; write the whole record"
                    + " there, and remove " + ErrorEntry.LIMITED;
        }
        if (!(preview().json() instanceof Map<?, ?> fields)) {
            return ErrorEntry.PREVIEW + " is not a JSON object; write the record there as one";
        }
        return fields.containsKey(ErrorEntry.SURPLUS_CELLS)
                ? "the record still has " + ErrorEntry.SURPLUS_CELLS
                        + "; move those cells to their fields, and remove it"
                : "";
    }

    @Override
    public List<String> nulledFields() {
        return List.copyOf(entries.get(index).nulledFields());
    }

    /** A limited preview stays one, so that the next error file does not pass it off as whole. */
    @Override
    public @Nullable Object whole() {
        return preview().limited() ? preview() : preview().record();
    }

    @Override
    public long line() {
        return entries.get(index).line();
    }

    @Override
    public long lines() {
        return lines;
    }
}
