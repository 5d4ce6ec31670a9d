package io.graflo.bench.local;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.graflo.bench.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a workload's file into maps. */
final class Records {
    private Records() {}

    static void forEach(Path file, Consumer<Map<String, @Nullable Object>> action) throws IOException {
        if (!file.toString().endsWith(".csv")) {
            Json.forEach(file, value -> action.accept(Json.object(value)));
            return;
        }
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(file)) {
            Iterator<CsvRecord> rows = reader.iterator();
            // JSON parsers intern their keys, so these are interned too.
            List<String> header =
                    rows.next().getFields().stream().map(String::intern).toList();
            rows.forEachRemaining(row -> {
                Map<String, @Nullable Object> record = new LinkedHashMap<>();
                for (int i = 0; i < header.size(); i++) {
                    record.put(header.get(i), row.getField(i));
                }
                action.accept(record);
            });
        }
    }

    static List<Map<String, @Nullable Object>> of(Path file) throws IOException {
        List<Map<String, @Nullable Object>> records = new ArrayList<>();
        forEach(file, records::add);
        return records;
    }
}
