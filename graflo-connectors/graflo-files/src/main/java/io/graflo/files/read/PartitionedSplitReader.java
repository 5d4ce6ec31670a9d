package io.graflo.files.read;

import io.graflo.read.ForwardingSplitReader;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file below folders such as {@code year=2031}, whose records get those fields unless they have them. */
final class PartitionedSplitReader extends ForwardingSplitReader {
    /** The value that Hive and Spark write for null. */
    private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

    private final Slots fields;
    private final @Nullable Object[] values;

    PartitionedSplitReader(SplitReader file, Map<String, String> folders) {
        super(file);
        fields = Slots.of(List.copyOf(folders.keySet()));
        values = new Object[folders.size()];
        int i = 0;
        for (String text : folders.values()) {
            values[i++] = text.equals(NULL) || text.isEmpty() ? null : typed(text, file.typing());
        }
    }

    /** Those values, and that of one more folder if its name has one. */
    static Map<String, String> with(Map<String, String> values, String folder) {
        int sign = folder.indexOf('=');
        if (sign <= 0) {
            return values;
        }
        Map<String, String> more = new LinkedHashMap<>(values);
        more.put(decode(folder.substring(0, sign)), decode(folder.substring(sign + 1)));
        return more;
    }

    private static String decode(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** A value as the file would hold it: text in a text table, and else a whole number or a date where it is one. */
    private static Object typed(String text, ValueTyping typing) {
        if (typing != ValueTyping.TEXT && text.matches("0|-?[1-9]\\d{0,17}")) {
            return Long.valueOf(text);
        }
        return typing == ValueTyping.TYPED
                        && text.matches("\\d{4}-\\d\\d-\\d\\d")
                        && Convert.toDate(text) instanceof LocalDate date
                ? date
                : text;
    }

    @Override
    public @Nullable InputChunk next() {
        InputChunk chunk = super.next();
        return chunk == null ? null : () -> new Extended(chunk.open());
    }

    private @Nullable Map<String, ?> extend(@Nullable Map<String, ?> record) {
        if (record == null) {
            return null;
        }
        @Nullable Object[] own = values.clone();
        for (int i = 0; i < own.length; i++) {
            Object field = fields.get(record, i, fields.names().get(i));
            own[i] = Fields.hasValue(field) && !Values.isEmpty(field) ? field : own[i];
        }
        return fields.over(record, own);
    }

    private final class Extended implements RecordCursor {
        private final RecordCursor records;

        Extended(RecordCursor records) {
            this.records = records;
        }

        @Override
        public boolean next() {
            return records.next();
        }

        @Override
        public @Nullable Map<String, ?> record() {
            return extend(records.record());
        }

        @Override
        public boolean hasWideFloats() {
            return records.hasWideFloats();
        }

        @Override
        public String fault() {
            return records.fault();
        }

        @Override
        public @Nullable Object whole() {
            Object whole = records.whole();
            if (!(whole instanceof Map<?, ?> own)) {
                return whole;
            }
            Map<Object, @Nullable Object> all = new LinkedHashMap<>(own);
            for (int i = 0; i < values.length; i++) {
                if (Values.isEmpty(all.get(fields.names().get(i)))) {
                    all.put(fields.names().get(i), values[i]);
                }
            }
            return all;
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
}
