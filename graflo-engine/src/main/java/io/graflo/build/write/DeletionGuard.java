package io.graflo.build.write;

import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableCommit;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps a run whose input is damaged, cut short or something else altogether from destroying what is stored. */
final class DeletionGuard {
    /** A smaller table may lose any share of its rows. */
    private static final int MIN_ROWS = 20;

    private static final int NAMES_SHOWN = 5;

    private final TableDestination destination;
    private final long stored;
    private final String table;

    DeletionGuard(TableDestination destination) {
        this.destination = destination;
        stored = destination.previous().rows();
        table = "'" + destination.output().name() + "'";
    }

    /** Whether stored rows may go for not being among those of a run that lost that many records. */
    boolean allowsLosing(long records) {
        return stored == 0 || records <= destination.write().allowRejected();
    }

    /** Says what was not done, since {@link #allowsLosing} said no. */
    String withheld(String what, long records) {
        return what + ", because " + records + (records == 1 ? " record was" : " records were")
                + " rejected or quarantined; mend " + (records == 1 ? "it" : "them") + ", or set write.allow_rejected: "
                + records;
    }

    private boolean allowsShrinking() {
        return destination.mode().force()
                || destination.write().allowShrink()
                || destination.write().allowEmpty();
    }

    /** Stops a run whose rows have columns, but none of the table's. */
    void checkColumns(Set<String> arrived, Collection<String> computed) {
        Predicate<String> fromSource = name ->
                !name.equals(TableCommit.VERSION_COLUMN) && computed.stream().noneMatch(name::equalsIgnoreCase);
        List<String> own = Column.names(destination.previous().columns()).stream()
                .filter(fromSource)
                .toList();
        List<String> given = arrived.stream().filter(fromSource).toList();
        boolean strange = !own.isEmpty()
                && !given.isEmpty()
                && given.stream().noneMatch(name -> own.stream().anyMatch(name::equalsIgnoreCase));
        if (stored > 0 && strange && !destination.mode().derived() && !allowsShrinking()) {
            throw new RunStoppedException(
                    "the input has none of the columns of " + table + ", which stays as it is: it has " + shown(given)
                            + ", and the table " + shown(own) + passes("allow_shrink"));
        }
    }

    /** Stops a run that would put nulls over stored values of a column that its input lacks. */
    void checkMissing(@Nullable Column column, List<WorkingBlock> storedRows) {
        if (column == null || destination.mode().force() || destination.mode().replay()) {
            return;
        }
        for (WorkingBlock block : storedRows) {
            BitSet going = block.rowsWith(WorkingBlock.Flag.MATCHED);
            going.or(block.rowsWith(WorkingBlock.Flag.EXPENDABLE));
            if (going.intersects(block.having(column))) {
                throw new RunStoppedException(
                        "the input has no column '" + column.name() + "', so its stored values"
                                + " would become null; mend the input, remove the column from the manifest, or build with --force");
            }
        }
    }

    private static String shown(List<String> names) {
        return names.stream().limit(NAMES_SHOWN).map(Values::describe).collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN ? " and more" : "");
    }

    /** Stops a run that would leave the table with less than half of its rows, or replace them with none. */
    void checkRows(long after) {
        boolean allowsEmpty = destination.mode().force() || destination.write().allowEmpty();
        if (destination.replaces() && after == 0 && stored > 0 && !allowsEmpty) {
            throw new RunStoppedException("there are no rows to replace the " + stored + " of " + table + ", which stay"
                    + passes("allow_empty"));
        }
        if (stored >= MIN_ROWS && 2 * after < stored && !destination.mode().derived() && !allowsShrinking()) {
            throw new RunStoppedException("the run would leave " + after + " of the " + stored + " rows of " + table
                    + ", which stay" + passes("allow_shrink"));
        }
    }

    private static String passes(String key) {
        return "; if that is right, build with --force, or set write." + key + ": true for every run";
    }
}
