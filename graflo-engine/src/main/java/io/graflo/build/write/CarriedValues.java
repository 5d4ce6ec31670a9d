package io.graflo.build.write;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.file.SpillBuffers;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The values that rows keep from their earlier versions, in the place of those that failed. */
final class CarriedValues {
    private final LooseColumns loose;
    private final SpillBuffers byBlock;

    CarriedValues(SpillFile spool, LooseColumns loose) {
        this.loose = loose;
        byBlock = new SpillBuffers(spool);
    }

    /**
     * Gives each failed cell of a row the value that it had before, and returns the row as it then is.
     *
     * @param earlier the version that has that value, for the position of a loose column
     */
    RowEntry fill(RowEntry row, IntFunction<@Nullable RowEntry> earlier) {
        if (row.loose().isEmpty()) {
            return row;
        }
        List<RowEntry.LooseCell> cells = new ArrayList<>(row.loose());
        for (int i = 0; i < cells.size(); i++) {
            RowEntry donor = cells.get(i).failed() ? earlier.apply(i) : null;
            if (donor != null && donor.loose().get(i).digest() != 0) {
                RowEntry.LooseCell cell = donor.loose().get(i);
                cells.set(i, cell);
                ByteBuilder entry = new ByteBuilder(32);
                entry.putInt(i);
                entry.putInt(row.place());
                entry.putSized(cell.raw(), 0, cell.raw().length);
                byBlock.add(row.block().index, entry.array(), 0, entry.length());
            }
        }
        return new RowEntry(row.identity(), row.block(), row.place(), row.content(), row.cursorText(), cells);
    }

    /** Writes the values into the blocks. */
    void applyTo(List<WorkingBlock> blocks) {
        for (WorkingBlock block : blocks) {
            if (byBlock.numbers().contains(block.index)) {
                Map<Integer, Map<Integer, byte[]>> cells = new TreeMap<>();
                byBlock.read(block.index, page -> {
                    while (page.hasRemaining()) {
                        cells.computeIfAbsent(page.getInt(), column -> new HashMap<>())
                                .put(page.getInt(), ByteBuilder.sized(page));
                    }
                });
                cells.forEach((column, values) ->
                        block.replace(loose.columns().get(column).name(), values));
            }
        }
    }
}
