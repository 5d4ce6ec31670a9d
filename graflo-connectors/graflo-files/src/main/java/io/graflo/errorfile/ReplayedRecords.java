package io.graflo.errorfile;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.read.Records;
import io.graflo.runtime.input.Views;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of some entries of an error file. One that is not whole, or not mended, is malformed. */
final class ReplayedRecords implements Records {
    record Entry(RecordPreview preview, long line) {}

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
        return fault().isEmpty() ? parsed(WideFloats.ROUNDED) : null;
    }

    @Override
    public @Nullable Map<String, ?> withWideFloatsAsText() {
        Map<String, ?> exact = parsed(WideFloats.TEXT);
        return JsonBuffer.text(exact).equals(JsonBuffer.text(record())) ? null : exact;
    }

    private Map<String, ?> parsed(WideFloats wide) {
        JsonBuffer text = new JsonBuffer();
        text.value(preview().json());
        return Views.of(ValueTypes.restore(
                JsonValues.parse(text.bytes(), 0, text.length(), wide),
                preview().types()));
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
