package io.graflo.write;

import io.graflo.spool.Written;
import io.graflo.table.Column;
import java.io.Serializable;
import java.util.List;

/**
 * What a writer has learned of its rows, on its way to another writer of the same run.
 *
 * @param reflected the source's columns, if they are copied
 * @param unseen the names of those that count if no row comes
 */
public record Learned(
        long rows,
        List<Written.Field> fields,
        List<String> leftOut,
        List<Column> reflected,
        List<String> unseen,
        long quarantined)
        implements Serializable {}
