package io.graflo.spi;

import io.graflo.runtime.Invalid;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the cells of Excel workbooks. The engine finds the table among them, as it does in text. */
public interface WorkbookReader {
    /** Opens a workbook. */
    Workbook open(Path file) throws IOException;

    /** An open workbook. */
    interface Workbook extends Closeable {
        /** The names of its sheets, in order. */
        List<String> sheets();

        /** Whether Excel shows that sheet. */
        boolean isVisible(String sheet);

        /** Starts reading a sheet. What cannot be read later throws an {@link UncheckedIOException}. */
        Iterator<SheetRow> rows(String sheet) throws IOException;
    }

    /**
     * A row of a sheet.
     *
     * @param number as Excel shows it, from 1
     * @param cells null for an empty cell, a value as {@link Rows#next} gives it, or an {@link Invalid} if it has none
     */
    record SheetRow(long number, List<@Nullable Object> cells) {}
}
