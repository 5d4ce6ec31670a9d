package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpooledCells;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a run has collected for a table, and all that a {@link Reconciliation} must know of them.
 *
 * @param tombstones the table of its {@link Tombstones}, if it has one
 * @param columns those of the table afterwards
 * @param written those of them that the run has values for
 * @param computed the fields that functions write, each with those that it is computed from
 * @param activated rows of a lower version than this are not stored
 * @param retires whether stored rows of a lower version go
 * @param cleaning what to keep of each stored row, if they must all be written again
 */
record WriteRequest(
        TableDestination destination,
        TableStore store,
        @Nullable TableState tombstones,
        List<SpoolBlock> blocks,
        RefusedRows refused,
        List<Column> columns,
        List<Column> written,
        Set<String> failedFields,
        Map<String, List<String>> computed,
        ResumePoint from,
        String fingerprintBasis,
        @Nullable Long activated,
        boolean retires,
        @Nullable UnaryOperator<Map<String, ?>> cleaning) {

    List<Column> key() {
        return named(destination.write().key());
    }

    List<Column> parentKey() {
        return named(destination.write().parentKey());
    }

    /** The columns that tell records apart: the parent key if there is one, and else the key. */
    List<Column> recordKey() {
        Write write = destination.write();
        // Deletions are remembered by them, so their order must not count, and they count before any row has come.
        return (write.parentKey().isEmpty() ? write.key() : write.parentKey())
                .stream()
                        .sorted()
                        .map(name -> Objects.requireNonNullElse(
                                Column.find(columns, name), new Column(name, SpooledCells.UNTYPED)))
                        .toList();
    }

    /** Whether a stored column is one that the manifest no longer gives, as after a rename. */
    boolean isRetired(String column) {
        Columns wanted = destination.output().columns();
        return wanted.kind() == Columns.Kind.DECLARED
                ? Property.indexOf(wanted.declared(), column) < 0
                : destination.mode().replay()
                        && failedFields.contains(column)
                        && blocks.stream().noneMatch(block -> block.has(column));
    }

    /** Whether some arriving row may take the place of an appended one: of its first attempt, or any with its key that the guard lets through. */
    boolean mendsRows() {
        return blocks.stream().anyMatch(block -> block.has(SpoolBlock.MENDED)) || replaysByKey();
    }

    boolean replaysByKey() {
        return destination.mode().replay() && !key().isEmpty();
    }

    @Nullable
    Column cursor() {
        String name = destination.write().cursor();
        return name == null ? null : Column.find(columns, name);
    }

    /** The table's own primary key, if the run keeps it and has values for it. */
    List<Column> primaryKey() {
        List<String> names = Column.primaryKey(columns);
        boolean kept = names.equals(Column.primaryKey(destination.previous().columns()));
        return kept && written.containsAll(named(names)) ? named(names) : List.of();
    }

    /** The columns of those names; or none, if one is not there, as when no row has ever come. */
    private List<Column> named(List<String> names) {
        List<Column> found = names.stream()
                .map(name -> Column.find(columns, name))
                .filter(Objects::nonNull)
                .toList();
        return found.size() == names.size() ? found : List.of();
    }

    /** The stored rows of older versions. Those that have none were stored before versions, and go only with a second one. */
    BitSet retired(SpoolBlock block) {
        BitSet retired = new BitSet();
        if (retires && activated != null) {
            SpooledCells versions = block.cells(TableCommit.VERSION_COLUMN, DataType.of(DataType.Kind.BIGINT));
            for (int place = 0; place < block.size(); place++) {
                retired.set(place, versions.next() ? versions.number() < activated : from.version() != null);
            }
        }
        return retired;
    }
}
