package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpooledCells;
import io.graflo.runtime.value.Digest;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes the {@link RowEntry entries} of one block as bytes, and reads them back. */
final class RowEntryEncoder {
    private static final int FAILED = 1;
    private static final int MENDED = 2;

    private final WorkingBlock block;
    private final RowIndex.Spec spec;
    private final List<SpooledCells> all = new ArrayList<>();
    private final ByteBuilder values = new ByteBuilder(256);

    private final MessageDigest sha = Digest.sha256();

    RowEntryEncoder(WorkingBlock block, RowIndex.Spec spec) {
        this.block = block;
        this.spec = spec;
    }

    /** Adds the entry of each of those places to what the function gives for its identity, unless that is null. */
    void encode(BitSet places, Function<RowEntry.Digest, @Nullable ByteBuilder> destinations) {
        List<SpooledCells> ofRows = open(spec.identity(), UnaryOperator.identity());
        BitSet rows = block.block().places(SpoolBlock.Kind.ROW);
        boolean hasMarks = places.stream().anyMatch(place -> !rows.get(place));
        List<SpooledCells> ofMarks = hasMarks ? open(spec.identity(), SpoolBlock::markColumn) : List.of();
        List<SpooledCells> content = open(spec.content(), UnaryOperator.identity());
        List<SpooledCells> loose = open(spec.loose().columns(), UnaryOperator.identity());
        Column cursor = spec.cursor();
        SpooledCells rowCursor = cursor == null ? null : open(cursor.name(), cursor.type());
        SpooledCells markCursor = open(SpoolBlock.CURSOR, DataType.TEXT);
        SpooledCells failed = open(SpoolBlock.FAILED, DataType.of(DataType.Kind.JSON));
        SpooledCells mended = open(SpoolBlock.MENDED, DataType.of(DataType.Kind.JSON));
        for (int place = 0, end = places.length(); place < end; place++) {
            all.forEach(SpooledCells::next);
            if (!places.get(place)) {
                continue;
            }
            boolean row = rows.get(place);
            if (!putIdentity(row ? ofRows : ofMarks)) {
                values.truncate(0);
                continue;
            }
            byte[] identity = digest();
            ByteBuilder out = destinations.apply(
                    new RowEntry.Digest(ByteBuilder.longAt(identity, 0), ByteBuilder.longAt(identity, Long.BYTES)));
            if (out == null) {
                continue;
            }
            out.put(identity, 0, 2 * Long.BYTES);
            out.putInt(block.index);
            out.putInt(place);
            content.forEach(cell -> cell.putCanonical(values));
            out.putLong(content.isEmpty() ? 0 : ByteBuilder.longAt(digest(), 0));
            putCursor(row ? rowCursor : markCursor, out);
            putLoose(loose, failed, mended, out);
        }
    }

    private List<SpooledCells> open(List<Column> columns, UnaryOperator<String> name) {
        return columns.stream()
                .map(column -> open(name.apply(column.name()), column.type()))
                .toList();
    }

    private SpooledCells open(String name, DataType type) {
        SpooledCells cells = block.block().cells(name, type);
        all.add(cells);
        return cells;
    }

    /** Adds the current cells to what the next digest is of, and says whether they are an identity. */
    private boolean putIdentity(List<SpooledCells> cells) {
        for (SpooledCells cell : cells) {
            if (spec.nullsMatch()) {
                cell.putCanonical(values);
            } else if (!cell.putKey(values)) {
                return false;
            }
        }
        return true;
    }

    private byte[] digest() {
        sha.update(values.array(), 0, values.length());
        values.truncate(0);
        return sha.digest();
    }

    private void putCursor(@Nullable SpooledCells cell, ByteBuilder out) {
        Object value = cell != null && cell.hasValue() ? cell.valueIfItFits() : null;
        String text = value == null
                ? ""
                : value instanceof String spelled
                        ? spelled
                        : CursorValue.of(value).text();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.putSized(bytes, 0, bytes.length);
    }

    private void putLoose(List<SpooledCells> cells, SpooledCells failed, SpooledCells mended, ByteBuilder out) {
        if (cells.isEmpty()) {
            return;
        }
        Set<String> failedHere = spec.loose().named(failed);
        Set<String> mendedHere = spec.loose().named(mended);
        for (int i = 0; i < cells.size(); i++) {
            String name = spec.loose().columns().get(i).name();
            boolean fits = cells.get(i).putCanonical(values);
            long digest = ByteBuilder.longAt(digest(), 0);
            out.putLong(fits ? digest : 0);
            out.put((!fits && failedHere.contains(name) ? FAILED : 0) | (mendedHere.contains(name) ? MENDED : 0));
            byte[] raw = fits ? cells.get(i).raw() : new byte[0];
            out.putSized(raw, 0, raw.length);
        }
    }

    /** Reads the next entry. */
    static RowEntry decode(ByteBuffer in, Map<Integer, WorkingBlock> blocks, int looseColumns) {
        RowEntry.Digest identity = new RowEntry.Digest(in.getLong(), in.getLong());
        WorkingBlock block = Objects.requireNonNull(blocks.get(in.getInt()));
        int place = in.getInt();
        long content = in.getLong();
        String cursor = new String(ByteBuilder.sized(in), StandardCharsets.UTF_8);
        List<RowEntry.LooseCell> loose = looseColumns == 0 ? List.of() : new ArrayList<>(looseColumns);
        for (int i = 0; i < looseColumns; i++) {
            long digest = in.getLong();
            int flags = in.get();
            loose.add(new RowEntry.LooseCell(
                    digest, (flags & FAILED) != 0, (flags & MENDED) != 0, ByteBuilder.sized(in)));
        }
        return new RowEntry(identity, block, place, content, cursor, loose);
    }
}
