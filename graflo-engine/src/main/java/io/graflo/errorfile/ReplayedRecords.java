package io.graflo.errorfile;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.ValueTyping;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The records of some entries of an error file. One that is not whole, or not mended, is malformed. */
public final class ReplayedRecords implements RecordCursor {
    private static final String UNORDERED =
            "after the record failed, the target was loaded again or got a later record, and it may undo what that stored; replay with --force if the record is later";

    private final List<ReplayedEntry> entries;
    private final long linesBefore;
    private final Input input;
    private final Set<String> nulls;
    private final BitSet setAside;
    private int index = -1;
    private @Nullable Map<String, ?> record;
    private String fault = "";

    ReplayedRecords(List<ReplayedEntry> entries, long linesBefore, Input input, Format format, BitSet setAside) {
        nulls = Set.copyOf(format.list(Format.Option.NULLS));
        this.setAside = setAside;
        this.entries = entries;
        this.linesBefore = linesBefore;
        this.input = input;
    }

    @Override
    public boolean next() {
        if (++index >= entries.size()) {
            return false;
        }
        fault = setAside.get((int) entries.get(index).line()) ? UNORDERED : faultOfPreview();
        record = fault.isEmpty() && preview().record() instanceof Map<?, ?> fields ? Views.of(fields) : null;
        if (record != null && !nulls.isEmpty() && entries.get(index).typing() == ValueTyping.TEXT) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>(record);
            fields.replaceAll(
                    (name, value) -> value instanceof String text && nulls.contains(text.strip()) ? null : value);
            record = fields;
        }
        NumberStyle numbers = entries.get(index).numbers();
        record = record == null || numbers == null ? record : localize(record, numbers);
        return true;
    }

    /** Text that steps now read as a number is read as the record's source would. */
    private @Nullable Map<String, ?> localize(Map<String, ?> written, NumberStyle numbers) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(written);
        for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
            if (field.getValue() instanceof String text && input.readsAsNumber(field.getKey())) {
                String plain = numbers.plain(text);
                if (plain == null && text.indexOf('.') >= 0 && Convert.toDecimal(text) instanceof BigDecimal) {
                    fault = "'" + text + "' in field '" + field.getKey() + "' is " + numbers.mismatch();
                    return null;
                }
                if (plain != null && !plain.equals(text) && Convert.toDecimal(plain) instanceof BigDecimal number) {
                    field.setValue(
                            plain.indexOf('.') < 0 && Convert.toInt(plain) instanceof Long whole
                                    ? (Object) whole
                                    : number);
                }
            }
        }
        return fields;
    }

    private RecordPreview preview() {
        return entries.get(index).preview();
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return record;
    }

    /** It may have, and a replay is too rare to be worth looking. */
    @Override
    public boolean hasWideFloats() {
        return true;
    }

    @Override
    public String fault() {
        return fault;
    }

    @Override
    public String faultLabel() {
        return fault.equals(UNORDERED) ? "may be outdated" : RecordCursor.super.faultLabel();
    }

    private String faultOfPreview() {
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
        return List.copyOf(entries.get(index).nulled());
    }

    @Override
    public boolean lackedOnlyEnds() {
        return entries.get(index).lackedOnlyEnds();
    }

    /** Whether the record failed in the target's last load. */
    public boolean failedInLastLoad() {
        return entries.get(index).latest();
    }

    /** Whether its first attempt stored all of it but what came of the {@link #nulledFields}. */
    public boolean lackedOnlyValues() {
        Set<String> kinds = entries.get(index).kinds();
        return !entries.get(index).nulled().isEmpty()
                && Set.of("conversion", "transform").containsAll(kinds);
    }

    /** A limited preview stays one, so that the next error file does not pass it off as whole. */
    @Override
    public @Nullable Object whole() {
        return preview().limited() ? preview() : preview().record();
    }

    @Override
    public long line() {
        return entries.get(index).line() - linesBefore;
    }

    /** The next entry may start on the line of the last. */
    @Override
    public long lines() {
        return entries.get(entries.size() - 1).line() - 1 - linesBefore;
    }
}
