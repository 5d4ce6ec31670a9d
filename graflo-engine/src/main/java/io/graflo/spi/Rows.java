package io.graflo.spi;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a table or of a file that has columns, read once and in order. */
public interface Rows extends AutoCloseable {
    /** The rows of a stream, which is closed with them. */
    static Rows of(List<String> columns, Stream<@Nullable Object[]> rows) {
        Iterator<@Nullable Object[]> rest = rows.iterator();
        return new Rows() {
            @Override
            public List<String> columns() {
                return columns;
            }

            @Override
            public @Nullable Object @Nullable [] next() {
                return rest.hasNext() ? rest.next() : null;
            }

            @Override
            public void close() {
                rows.close();
            }
        };
    }

    /** The names of the columns, which the engine matches to the fields that a resource reads. */
    List<String> columns();

    /**
     * A new array with the next row's value for each column, or null after the last row. A value is null, a {@code
     * String}, {@code Boolean}, {@code Long}, {@code Double}, {@code BigInteger}, {@code BigDecimal}, {@code
     * LocalDate}, {@code LocalDateTime}, {@code Instant} or {@code UUID}, or a list or string-keyed map of these.
     */
    @Nullable
    Object @Nullable [] next();

    /**
     * Offers, before the first row, to leave out the columns that are not marked.
     *
     * @return whether those columns will hold null
     */
    default boolean skipAllBut(boolean[] read) {
        return false;
    }

    /** Asks, before the first row, for JSON columns as {@link Json#parseAsSpelled(String)} gives them, to store them again. */
    default void keepJsonSpelling() {}

    /** The columns as the table's own metadata has them, or none if it has none. */
    default List<Column> describe() {
        return List.of();
    }

    /** Instead of being read, gives the numbers of the later rows at which reading can start at no cost, in order. */
    default List<Long> starts() {
        return List.of();
    }

    /** Before the first row, goes to one of its {@link #starts}, or to row 0. */
    default void startAt(long row) {}

    /** The number of rows if it is known beforehand, or else -1. */
    default long size() {
        return -1;
    }

    @Override
    void close();
}
