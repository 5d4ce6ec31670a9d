package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlDialect;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.DataType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.MergedRows;
import io.graflo.spi.StoredValues;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Spells rows in the text format of PostgreSQL's {@code COPY}, with the cells that a {@link BatchUpsert} would give them. */
final class CopyText {
    /** As in {@code "2031-05-01T08:30:00.123456Z"}. More digits would be rounded. */
    private static final int LONGEST_INSTANT = 29;

    /** No key of so many bytes is too long for an index. */
    private static final int SHORT_KEY = 256;

    private final SqlDialect dialect;
    private final List<PropertyColumns> columns;

    /** The properties that have a cell for their exact JSON, after those of all properties. */
    private final BitSet exact = new BitSet();

    private final ByteBuilder out = new ByteBuilder(1 << 16);

    /** The rows so far, as parts that each have the same columns. */
    private final List<Part> parts = new ArrayList<>();

    /** Rows with a cell for each key, for the mark, for each property, and for the JSON of the {@code exact} ones. */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(BitSet exact, byte[] text) {}

    private CopyText(SqlDialect dialect, List<PropertyColumns> columns) {
        this.dialect = dialect;
        this.columns = columns;
    }

    static List<Part> of(SqlDialect dialect, List<PropertyColumns> columns, long digestMask, MergedRows rows) {
        CopyText text = new CopyText(dialect, columns);
        @Nullable String[] jsons = new String[columns.size()];
        while (rows.next()) {
            text.add(rows, rows.digest() ^ digestMask, jsons);
        }
        text.endPart(text.out.length());
        return text.parts;
    }

    private void add(MergedRows rows, long mark, @Nullable String[] jsons) {
        int start = out.length();
        for (int which = rows.type() instanceof EdgeName ? MergedRows.SOURCE : MergedRows.OWN;
                which <= MergedRows.OWN;
                which++) {
            ByteBuilder key = rows.key(which);
            if (key.length() > SHORT_KEY) {
                cell(StoredValues.shortKey(new String(key.array(), 0, key.length(), StandardCharsets.UTF_8)));
            } else {
                cell(key.array(), key.length());
            }
        }
        cell(Long.toString(mark));
        for (int i = 0; i < jsons.length; i++) {
            jsons[i] = copy(rows.json(i), columns.get(i).type().kind()) ? null : convert(rows, i);
            if (jsons[i] != null && !exact.get(i)) {
                endPart(start);
                start = 0;
                exact.set(i);
            }
        }
        for (int i = exact.nextSetBit(0); i >= 0; i = exact.nextSetBit(i + 1)) {
            cell(jsons[i]);
        }
        out.array()[out.length() - 1] = '\n';
    }

    private void endPart(int end) {
        byte[] rest = Arrays.copyOfRange(out.array(), end, out.length());
        if (end > 0) {
            parts.add(new Part((BitSet) exact.clone(), Arrays.copyOf(out.array(), end)));
        }
        out.truncate(0);
        out.put(rest, 0, rest.length);
    }

    /** Copies a value if the server reads its JSON as it is, which has the same escapes but for those of a code. */
    private boolean copy(ByteBuilder json, DataType.Kind column) {
        byte[] bytes = json.array();
        int length = json.length();
        int quotes = length > 0 && bytes[0] == '"' ? 1 : 0;
        boolean plain = length > 0
                && switch (column) {
                    case BIGINT, DOUBLE, BOOLEAN, DECIMAL, UUID -> true;
                    case DATE, TIMESTAMP -> length <= LONGEST_INSTANT && bytes[1] > '0' && bytes[5] == '-';
                    case TEXT -> quotes == 1 && !hasCodeEscape(bytes, length);
                    default -> false;
                };
        if (plain) {
            out.put(bytes, quotes, length - 2 * quotes);
            out.put('\t');
        }
        return plain;
    }

    private static boolean hasCodeEscape(byte[] bytes, int length) {
        boolean found = false;
        for (int at = 1; at < length; at++) {
            found |= bytes[at] == 'u' && bytes[at - 1] == '\\';
        }
        return found;
    }

    /** Writes the nearest value that the column holds, and gives the exact one as JSON if that is another. */
    private @Nullable String convert(MergedRows rows, int property) {
        PropertyColumns.Cell cell = columns.get(property).cell(dialect, rows.value(property));
        Object typed = cell.typed();
        cell(typed == null ? null : typed instanceof List ? SqlDialect.arrayText(typed) : typed.toString());
        return cell.json();
    }

    private void cell(@Nullable String text) {
        if (text == null) {
            out.put('\\');
            out.put('N');
            out.put('\t');
        } else {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            cell(bytes, bytes.length);
        }
    }

    private void cell(byte[] bytes, int length) {
        int done = 0;
        for (int at = 0; at < length; at++) {
            byte next = bytes[at];
            if (next == '\\' || next == '\t' || next == '\n' || next == '\r') {
                out.put(bytes, done, at - done);
                out.put('\\');
                out.put("\\tnr".charAt("\\\t\n\r".indexOf(next)));
                done = at + 1;
            }
        }
        out.put(bytes, done, length - done);
        out.put('\t');
    }
}
