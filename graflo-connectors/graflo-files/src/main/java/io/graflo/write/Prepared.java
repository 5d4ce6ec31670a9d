package io.graflo.write;

import io.graflo.table.Commit;

/**
 * A commit that is ready to be made.
 *
 * @param written how many of its rows are this run's
 */
public record Prepared(Commit commit, long written) {}
