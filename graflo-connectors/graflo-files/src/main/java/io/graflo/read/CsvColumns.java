package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A table's columns, bound to a resource. All threads that parse the table share it. */
final class CsvColumns {
    /** Beyond this width, keeping a layout for each length of a short row would take too much memory. */
    private static final int WIDEST_KEPT = 256;

    final CsvDialect dialect;
    final List<String> names;
    final boolean[] read;
    volatile boolean endsInShortRow;

    private final Input input;
    private final Layout full;
    private final Map<Integer, Layout> shorter = new ConcurrentHashMap<>();

    CsvColumns(CsvDialect dialect, List<String> names, Input input) {
        this.dialect = dialect;
        this.names = names;
        this.input = input;
        full = input.bind(names);
        read = new boolean[names.size()];
        for (int i = 0; i < read.length; i++) {
            read[i] = input.read(names.get(i)) != null;
        }
    }

    /** The layout of a row with that many cells, which lacks the last columns if it is short. */
    Layout layout(int cells) {
        if (cells >= read.length) {
            return full;
        }
        return cells > WIDEST_KEPT ? bind(cells) : shorter.computeIfAbsent(cells, this::bind);
    }

    private Layout bind(int cells) {
        return input.bind(names.subList(0, cells));
    }
}
