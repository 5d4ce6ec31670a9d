package io.graflo.errorfile;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.RecordCursor;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replayed records of a source with a locale. Text that steps now read as a number is read as that source would. */
final class LocalizedRecords implements RecordCursor {
    private final RecordCursor records;
    private final NumberStyle numbers;
    private final Input input;
    private @Nullable Map<String, ?> record;
    private String fault = "";

    LocalizedRecords(RecordCursor records, NumberStyle numbers, Input input) {
        this.records = records;
        this.numbers = numbers;
        this.input = input;
    }

    @Override
    public boolean next() {
        if (!records.next()) {
            return false;
        }
        Map<String, ?> written = records.record();
        fault = records.fault();
        record = written == null ? null : localize(written);
        return true;
    }

    private @Nullable Map<String, ?> localize(Map<String, ?> written) {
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

    @Override
    public @Nullable Map<String, ?> record() {
        return record;
    }

    @Override
    public String fault() {
        return fault;
    }

    @Override
    public boolean hasWideFloats() {
        return records.hasWideFloats();
    }

    @Override
    public List<String> nulledFields() {
        return records.nulledFields();
    }

    @Override
    public @Nullable Object whole() {
        return records.whole();
    }

    @Override
    public long line() {
        return records.line();
    }

    @Override
    public long lines() {
        return records.lines();
    }
}
