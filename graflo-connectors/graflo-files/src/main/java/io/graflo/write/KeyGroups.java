package io.graflo.write;

import io.graflo.spool.Block;
import io.graflo.spool.Spool;
import io.graflo.spool.SpooledCells;
import io.graflo.table.Bytes;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the places in some blocks that have the same key, in bounded memory: they are dealt out by their key's digest
 * into parts, which wait in the spool and are looked at one at a time.
 */
final class KeyGroups {
    private static final int PLACES_PER_PART = 100_000;
    private static final int BUFFER = 16 << 10;

    private final Spool spool;
    private final List<Block> blocks;
    private final List<Column> key;
    private final List<Part> parts = new ArrayList<>();
    private final Hasher hasher = new Hasher();

    /** The digest of a key. */
    record Digest(long high, long low) {}

    /** A row or a mark, with its key and, unless there is none, the text of its cursor. */
    record Place(Digest key, int index, Block block, int place, String cursorText) {
        @Nullable
        Cursor cursor() {
            return cursorText.isEmpty() ? null : Cursor.of(cursorText);
        }

        boolean isMark() {
            return block.isMark(place);
        }

        void drop() {
            block.drop(place);
        }
    }

    private record Extent(long offset, int length) {}

    private record Part(Bytes pending, List<Extent> spooled) {}

    /**
     * Deals out all that is not dropped and has the whole key.
     *
     * @param withMarks whether marks count, or only rows
     */
    KeyGroups(Spool spool, List<Block> blocks, List<Column> key, @Nullable Column cursor, boolean withMarks) {
        this.spool = spool;
        this.blocks = blocks;
        this.key = key;
        long places = blocks.stream().mapToLong(Block::size).sum();
        for (long i = 0; i <= places / PLACES_PER_PART; i++) {
            parts.add(new Part(new Bytes(256), new ArrayList<>()));
        }
        for (int i = 0; i < blocks.size(); i++) {
            deal(i, cursor, withMarks);
        }
    }

    private void deal(int index, @Nullable Column cursor, boolean withMarks) {
        Block block = blocks.get(index);
        List<SpooledCells> ofRows = new ArrayList<>();
        List<SpooledCells> ofMarks = new ArrayList<>();
        for (Column column : key) {
            ofRows.add(block.cells(column.name(), column.type()));
            ofMarks.add(block.cells(Block.markColumn(column.name()), column.type()));
        }
        if (cursor != null) {
            ofRows.add(block.cells(cursor.name(), cursor.type()));
        }
        ofMarks.add(block.cells(Block.markColumn(Parents.CURSOR), DataType.TEXT));
        for (int place = 0; place < block.size(); place++) {
            List<@Nullable Object> row = next(ofRows);
            List<@Nullable Object> mark = withMarks ? next(ofMarks) : null;
            List<@Nullable Object> values = block.isMark(place) ? mark : row;
            if (values == null || block.isDropped(place)) {
                continue;
            }
            if (!values.subList(0, key.size()).contains(null)) {
                add(index, place, values);
            } else if (block.isMark(place)) {
                block.drop(place);
            }
        }
    }

    private static List<@Nullable Object> next(List<SpooledCells> columns) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        for (SpooledCells cells : columns) {
            values.add(cells.next() ? cells.valueIfItFits() : null);
        }
        return values;
    }

    private void add(int index, int place, List<@Nullable Object> values) {
        for (int i = 0; i < key.size(); i++) {
            hasher.add(String.valueOf(values.get(i)));
        }
        byte[] digest = hasher.finish();
        Object cursor = values.size() > key.size() ? values.get(key.size()) : null;
        byte[] text = cursor == null ? new byte[0] : Cursor.of(cursor).text().getBytes(StandardCharsets.UTF_8);
        Part part = parts.get(Math.floorMod(Bytes.intAt(digest, 2 * Long.BYTES), parts.size()));
        Bytes out = part.pending();
        out.put(digest, 0, 2 * Long.BYTES);
        out.putInt(index);
        out.putInt(place);
        out.putSized(text, 0, text.length);
        if (out.length() >= BUFFER) {
            part.spooled().add(new Extent(spool.add(out), out.length()));
            out.truncate(0);
        }
    }

    /** Gives each part in turn, as something that can be gone through several times, in the order of arrival. */
    void forEachPart(Consumer<Consumer<Consumer<Place>>> action) {
        Bytes loaded = new Bytes(BUFFER);
        for (Part part : parts) {
            action.accept(each -> {
                for (Extent extent : part.spooled()) {
                    spool.read(extent.offset(), extent.length(), loaded);
                    decode(loaded, each);
                }
                decode(part.pending(), each);
            });
        }
    }

    private void decode(Bytes entries, Consumer<Place> each) {
        byte[] bytes = entries.array();
        for (int at = 0; at < entries.length(); ) {
            Digest digest = new Digest(Bytes.longAt(bytes, at), Bytes.longAt(bytes, at + 8));
            int index = Bytes.intAt(bytes, at + 16);
            int length = Bytes.intAt(bytes, at + 24);
            String cursor = new String(bytes, at + 28, length, StandardCharsets.UTF_8);
            each.accept(new Place(digest, index, blocks.get(index), Bytes.intAt(bytes, at + 20), cursor));
            at += 28 + length;
        }
    }
}
