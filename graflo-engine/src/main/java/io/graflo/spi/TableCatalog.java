package io.graflo.spi;

import java.util.List;

/**
 * What a database says of the tables of one schema. A name is in lower case if SQL reads it so without quotes.
 *
 * @param notes what the catalog has and this leaves out, such as views
 */
public record TableCatalog(List<Entry> tables, List<String> notes) {
    /**
     * One table. Its columns know their places in the primary key.
     *
     * @param uniqueKeys the columns of each unique constraint or index that holds for all rows
     */
    public record Entry(
            String name, List<Column> columns, List<List<String>> uniqueKeys, List<ForeignKey> foreignKeys) {}

    /** Columns whose values are those of {@code targetColumns} in a table of the same catalog. */
    public record ForeignKey(List<String> columns, String target, List<String> targetColumns) {}
}
