package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.RowEntry.Digest;
import io.graflo.build.write.WorkingBlock.Flag;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for each parent key, the latest record and the rows that follow its mark. The stored rows of that parent become
 * expendable, unless they are newer or the record is behind the cursor.
 */
record ParentMerge(PassedOver passed, @Nullable CursorValue floor, DeletedKeys tombstones) {

    /** What is known of one parent key. */
    private static final class Parent {
        @Nullable
        RowEntry newestStored;

        @Nullable
        RowEntry winner;

        /** The mark whose rows are coming. */
        @Nullable
        RowEntry open;

        boolean getsRows;
    }

    void merge(RowIndex.Partition entries) {
        Map<Digest, Parent> parents = new HashMap<>();
        entries.forEach(entry -> {
            Parent parent = parents.computeIfAbsent(entry.identity(), key -> new Parent());
            if (entry.isStored()) {
                // A row that goes anyway, as in a full build, keeps no older record out.
                if (!entry.is(Flag.EXPENDABLE)) {
                    parent.newestStored = later(parent.newestStored, entry);
                }
            } else if (entry.kind() != SpoolBlock.Kind.ROW && !isBehind(entry)) {
                parent.winner = later(parent.winner, entry);
            }
        });
        entries.forEach(entry -> decide(entry, Objects.requireNonNull(parents.get(entry.identity()))));
        for (Parent parent : parents.values()) {
            RowEntry winner = parent.winner;
            if (winner != null
                    && !winner.is(Flag.DROPPED)
                    && (!parent.getsRows || winner.kind() == SpoolBlock.Kind.PARENT_DELETION)) {
                tombstones.add(winner, parent.newestStored);
            }
        }
    }

    private static RowEntry later(@Nullable RowEntry best, RowEntry entry) {
        return best == null || entry.beats(best) ? entry : best;
    }

    /** A deletion may have the cursor that its record last had, so only the stored rows can be too new for it. */
    private boolean isBehind(RowEntry mark) {
        return tombstones.hides(mark)
                || (mark.kind() != SpoolBlock.Kind.PARENT_DELETION
                        && !mark.block().ignoresCursor()
                        && CursorValue.isBelow(mark.cursor(), floor));
    }

    private void decide(RowEntry entry, Parent parent) {
        RowEntry winner = parent.winner;
        RowEntry applied =
                winner != null && (parent.newestStored == null || winner.beats(parent.newestStored)) ? winner : null;
        if (entry.isStored()) {
            if (applied != null) {
                entry.set(Flag.EXPENDABLE);
            }
        } else if (entry.kind() != SpoolBlock.Kind.ROW) {
            parent.open = entry;
            if (applied == null || !applied.isAt(entry)) {
                entry.set(Flag.DROPPED);
            }
        } else if (parent.open != null) {
            decideRow(entry, parent.open, parent, applied);
        } else if (applied != null) {
            passed.supersede(entry);
        }
    }

    /** A record is old or new as a whole, whatever the cursors of its rows are. */
    private void decideRow(RowEntry row, RowEntry mark, Parent parent, @Nullable RowEntry applied) {
        if (applied != null && applied.isAt(mark)) {
            row.block().set(Flag.BEHIND, row.place(), false);
            parent.getsRows = true;
        } else if (applied != null && !isBehind(mark)) {
            passed.supersede(row);
        } else {
            RowEntry newest = applied != null ? applied : parent.newestStored;
            passed.behind(
                    row,
                    tombstones.covers(mark)
                            || (newest != null && !CursorValue.isBelow(newest.cursor(), mark.cursor())));
        }
    }
}
