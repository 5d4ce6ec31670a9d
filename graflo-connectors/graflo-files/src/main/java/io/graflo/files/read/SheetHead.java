package io.graflo.files.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.WorkbookReader.SheetRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that are not empty. The first are kept while the header is looked for, and then given again. */
final class SheetHead extends TableHead {
    private static final int SPARE_COLUMNS = 32;

    private final Iterator<SheetRow> rows;
    private final @Nullable String comment;
    private final Deque<SheetRow> kept = new ArrayDeque<>();
    private long previous;

    SheetHead(Iterator<SheetRow> rows, Format format) {
        this.rows = rows;
        comment = format.text(Option.COMMENT);
    }

    @Override
    @Nullable
    Line read() {
        SheetRow row = fetch();
        if (row == null) {
            return null;
        }
        kept.add(row);
        boolean afterGap = row.number() > previous + 1;
        previous = row.number();
        return new Line(texts(row), row.number(), afterGap, 0);
    }

    /** A sheet does not write the empty cells at the end of its header. */
    @Override
    int spareColumns() {
        return SPARE_COLUMNS;
    }

    /**
     * The same rows without the columns at the left that are empty in that row and those below it. A cell that stands
     * there all the same moves beyond the table.
     */
    SheetHead withoutMargin(int top) {
        int margin = Integer.MAX_VALUE;
        int width = 0;
        for (Line row : sample(top)) {
            margin = Math.min(margin, row.cells().indexOf(row.first()));
            width = Math.max(width, row.size());
        }
        if (margin == 0 || width == 0) {
            return this;
        }
        int left = margin;
        int beyond = width + SPARE_COLUMNS;
        SheetHead table = new SheetHead(
                Stream.generate(() -> Optional.ofNullable(take()))
                        .takeWhile(Optional::isPresent)
                        .map(row -> shifted(row.orElseThrow(), left, beyond))
                        .iterator(),
                Format.DEFAULT);
        table.has(top);
        return table;
    }

    private static SheetRow shifted(SheetRow row, int margin, int beyond) {
        List<@Nullable Object> cells = new ArrayList<>(row.cells());
        List<@Nullable Object> left = cells.subList(0, Math.min(margin, cells.size()));
        List<Object> strays = left.stream().filter(Objects::nonNull).toList();
        left.clear();
        if (!strays.isEmpty()) {
            cells.addAll(Collections.nCopies(Math.max(0, beyond - cells.size()), null));
            cells.addAll(strays);
        }
        return new SheetRow(row.number(), cells);
    }

    /** The next row, starting again from the first; null after the last. */
    @Nullable
    SheetRow take() {
        return kept.isEmpty() ? fetch() : kept.remove();
    }

    /** Like the cells of text, a cell loses the spaces around it, and a row its empty cells at the end. */
    private @Nullable SheetRow fetch() {
        while (rows.hasNext()) {
            SheetRow row = rows.next();
            List<@Nullable Object> cells = new ArrayList<>(row.cells());
            cells.replaceAll(cell -> cell instanceof String text ? (text.isBlank() ? null : text.strip()) : cell);
            while (!cells.isEmpty() && cells.get(cells.size() - 1) == null) {
                cells.remove(cells.size() - 1);
            }
            if (!cells.isEmpty()
                    && !(comment != null && cells.get(0) instanceof String first && first.startsWith(comment))) {
                return new SheetRow(row.number(), cells);
            }
        }
        return null;
    }

    static List<String> texts(SheetRow row) {
        List<String> texts = new ArrayList<>(row.cells().size());
        row.cells().forEach(cell -> texts.add(Objects.toString(cell, "")));
        return texts;
    }
}
