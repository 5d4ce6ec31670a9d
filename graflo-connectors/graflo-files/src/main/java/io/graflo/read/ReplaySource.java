package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.input.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records that an error file holds for one resource. A record that failed several times comes once. */
final class ReplaySource implements RecordSource {
    static final Input ENTRIES = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());

    private static final String PREVIEW = "doc_preview";

    private final RecordSource file;
    private final String resource;
    private List<@Nullable Object> previous = List.of();

    /** The file is bound to {@link #ENTRIES}. */
    ReplaySource(RecordSource file, String resource) {
        this.file = file;
        this.resource = resource;
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public @Nullable Chunk next() {
        Chunk chunk = file.next();
        if (chunk == null) {
            return null;
        }
        List<ListedRecords.Entry> records = new ArrayList<>();
        Records entries = chunk.open();
        while (entries.next()) {
            Map<String, ?> entry = entries.record();
            if (entry == null || !entry.containsKey("resource_name") || !entry.containsKey(PREVIEW)) {
                throw new BadInputException(
                        entries.line(), entry == null ? entries.fault() : "not an entry of an error file");
            }
            Object record = entry.get(PREVIEW);
            List<@Nullable Object> failed = Arrays.asList(entry.get("source"), entry.get("doc_index"), record);
            if (resource.equals(entry.get("resource_name")) && !failed.equals(previous)) {
                records.add(record(entries, record));
                previous = failed;
            }
        }
        long lines = entries.lines();
        return () -> new ListedRecords(records, lines);
    }

    private static ListedRecords.Entry record(Records entry, @Nullable Object preview) {
        String fault = fault(preview);
        return new ListedRecords.Entry(
                fault.isEmpty() ? fields(entry.record()) : null,
                fields(entry.withWideFloatsAsText()),
                entry.whole() instanceof Map<?, ?> whole ? whole.get(PREVIEW) : null,
                entry.line(),
                fault);
    }

    private static @Nullable Map<String, ?> fields(@Nullable Map<String, ?> entry) {
        return entry != null && entry.get(PREVIEW) instanceof Map<?, ?> record ? Views.of(record) : null;
    }

    private static String fault(@Nullable Object record) {
        if (!(record instanceof Map<?, ?> fields)) {
            return "doc_preview is not a JSON object; write the record there as one";
        }
        return fields.containsKey(CsvRecords.SURPLUS)
                ? "the record still has " + CsvRecords.SURPLUS + "; move those cells to their fields, and remove it"
                : "";
    }

    @Override
    public double progress() {
        return file.progress();
    }

    @Override
    public List<String> notes() {
        return List.of();
    }

    @Override
    public void close() {
        file.close();
    }
}
