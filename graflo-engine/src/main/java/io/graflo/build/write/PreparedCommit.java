package io.graflo.build.write;

import io.graflo.spi.table.TableCommit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A commit that is ready to be made.
 *
 * @param tombstones the commit of the keys that it deletes, if there is one
 * @param heldBack whether it leaves the rows as they are, because the run lost part of its input
 * @param quarantined how many rows this run leaves in the quarantine
 * @param warnings what the run did not do, and why
 */
public record PreparedCommit(
        TableCommit commit,
        @Nullable TableCommit tombstones,
        RowCounts counts,
        boolean heldBack,
        long quarantined,
        List<String> warnings) {}
