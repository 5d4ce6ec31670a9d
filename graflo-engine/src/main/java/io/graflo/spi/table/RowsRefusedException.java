package io.graflo.spi.table;

import java.io.Serial;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** An adopted table does not take some rows of a commit, of which nothing was made. */
public final class RowsRefusedException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String id;
    private final TreeMap<Long, String> reasons;

    /** The reasons are by the position of the row in {@link TableCommit#rows}, from 0. */
    public RowsRefusedException(String id, Map<Long, String> reasons) {
        super(reasons.size() + " rows of '" + id + "' were refused");
        this.id = id;
        this.reasons = new TreeMap<>(reasons);
    }

    /** The id of the table. */
    public String id() {
        return id;
    }

    /** Why each row was refused, in the order of the rows. */
    public NavigableMap<Long, String> reasons() {
        return Collections.unmodifiableNavigableMap(reasons);
    }
}
