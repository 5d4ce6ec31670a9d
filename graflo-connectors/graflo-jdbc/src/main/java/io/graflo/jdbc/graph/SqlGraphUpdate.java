package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Makes a run's changes in one transaction. H2 commits each change of a table, so there those come before or after it. */
final class SqlGraphUpdate {
    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final GraphTypes types;
    private final SqlGraph graph;
    private final GraphChanges changes;
    private final RowDeleter deleter;

    /** What drops the columns and tables that the manifest no longer has, once they are empty. */
    private final List<SqlConnection.Task> leftovers = new ArrayList<>();

    SqlGraphUpdate(
            TargetConnection database, GraphCatalog catalog, GraphTypes types, SqlGraph graph, GraphChanges changes) {
        this.database = database;
        this.catalog = catalog;
        this.types = types;
        this.graph = graph;
        this.changes = changes;
        deleter = new RowDeleter(database, catalog);
    }

    /** Does all but commit, and gives how many rows of each type it spared. */
    Map<TypeName, Long> run() throws SQLException {
        for (TypeName type : changes.emptied()) {
            catalog.requireMark(Objects.requireNonNull(catalog.table(type)));
        }
        List<String> clearing = drop(check());
        graph.openTables();
        for (TypeName type : changes.keys().keySet()) {
            graph.table(type);
        }
        if (!database.dialect().hasTransactionalDdl()) {
            new CheckpointTable(database).create();
            for (Iterable<Batch> batches : List.of(changes.changed(), changes.added())) {
                for (Batch batch : batches) {
                    graph.upserts(batch, false);
                }
            }
        }
        leftovers.addAll(catalog.switchColumns());
        for (String statement : clearing) {
            database.execute(statement);
        }
        if (changes.adopts()) {
            adopt();
        }
        delete();
        freeUniqueValues();
        write(changes.changed());
        // Such a row is stored already if someone has changed its key columns, which are then set back.
        write(changes.added());
        deleter.deleteEdited(graph.reader());
        for (Map.Entry<TypeName, TypeKey> key : changes.keys().entrySet()) {
            catalog.recordKey(key.getKey(), key.getValue());
        }
        return deleter.spared;
    }

    /** Changes nothing, and gives how many rows of each type {@link #run} would spare. */
    Map<TypeName, Long> rehearse() throws SQLException {
        check();
        Map<TypeName, Long> spared = deleter.wouldSpare(changes, types, graph.reader());
        for (TypeName type : changes.rekeyed()) {
            refuseRekeying(type, spared);
        }
        return spared;
    }

    private List<OutdatedColumn> check() throws SQLException {
        List<OutdatedColumn> outdated = OutdatedColumn.all(database, catalog, types, changes);
        new ForeignDataGuard(database, catalog, types, changes).check(outdated);
        return outdated;
    }

    private void refuseRekeying(TypeName type, Map<TypeName, Long> spared) {
        if (spared.getOrDefault(type, 0L) > 0) {
            throw new RunStoppedException(
                    type.describe() + " cannot get its new identity while another table refers to rows of table "
                            + catalog.table(type)
                            + ", or someone else has inserted some; --adopt takes over the latter, and deletes those that no source has");
        }
    }

    private void adopt() throws SQLException {
        for (TypeName type : catalog.types()) {
            if (changes.emptied().contains(type)
                    || (types.has(type) && catalog.isMarked(Objects.requireNonNull(catalog.table(type))))) {
                database.execute("UPDATE " + database.qualified(Objects.requireNonNull(catalog.table(type))) + " SET "
                        + catalog.mark() + " = 0 WHERE " + catalog.mark() + " IS NULL");
            }
        }
    }

    /** Drops those that are empty or that cost no commit, and gives the statements that clear the others. */
    private List<String> drop(List<OutdatedColumn> outdated) throws SQLException {
        for (String table : catalog.tables()) {
            for (GraphCatalog.ColumnEntry spare : catalog.spareColumns(table)) {
                leftovers.add(() -> catalog.drop(table, spare));
            }
        }
        List<String> clearing = new ArrayList<>();
        for (OutdatedColumn each : outdated) {
            String table = each.table();
            GraphCatalog.ColumnEntry column = each.column();
            if (!each.rewritten() || database.dialect().hasTransactionalDdl()) {
                catalog.drop(table, column);
                continue;
            }
            clearing.add("UPDATE " + database.qualified(table) + " SET "
                    + database.names().quote(column.name()) + " = NULL");
            if (each.dropped()) {
                leftovers.add(() -> catalog.drop(table, column));
            } else {
                refuseViews(table, column);
                catalog.retire(table, column);
            }
        }
        return clearing;
    }

    /** H2 would refuse to drop the column only after the commit, and the view would go on reading it, empty. */
    private void refuseViews(String table, GraphCatalog.ColumnEntry column) throws SQLException {
        List<@Nullable Object[]> views = database.list(
                "SELECT table_name FROM information_schema.views"
                        + " WHERE POSITION(? IN view_definition) > 0 AND POSITION(QUOTE_IDENT(?) IN view_definition) > 0",
                database.qualified(table),
                column.name());
        if (!views.isEmpty()) {
            throw new RunStoppedException("property '" + column.property() + "' cannot get its new type while view "
                    + views.get(0)[0] + " reads its column; drop the view, and create it again after the mirror");
        }
    }

    /** Deletions come first, since they can free a value of a unique index. */
    private void delete() throws SQLException {
        Set<TypeName> whole = new LinkedHashSet<>(changes.rekeyed());
        whole.addAll(changes.emptied());
        deleter.empty(whole, true);
        for (Batch batch : changes.deleted()) {
            for (Batch.Part part : batch.parts()) {
                deleter.delete(part);
            }
        }
        deleter.empty(whole, false);
        for (TypeName type : whole.stream()
                .sorted(Comparator.comparing(VertexName.class::isInstance))
                .toList()) {
            boolean stays = deleter.spared.getOrDefault(type, 0L) > 0;
            if (changes.rekeyed().contains(type)) {
                refuseRekeying(type, deleter.spared);
            }
            if (!stays
                    && changes.emptied().contains(type)
                    && (!types.has(type)
                            || (type instanceof EdgeName edge
                                    && types.edge(edge).undeclared()))) {
                leftovers.add(() -> catalog.drop(type));
            }
        }
    }

    /** A unique index checks each row as it is written, so two rows could not swap their values. */
    private void freeUniqueValues() throws SQLException {
        if (catalog.types().stream()
                .filter(types::has)
                .allMatch(type -> types.storage(type).indexes().stream().noneMatch(StorageIndex::unique))) {
            return;
        }
        for (Batch batch : changes.changed()) {
            for (Batch.Part part : batch.parts()) {
                graph.table(part.name()).clearUniqueValues(part);
            }
        }
    }

    private void write(Iterable<Batch> batches) throws SQLException {
        for (Batch batch : batches) {
            List<BatchUpsert> upserts = graph.upserts(batch, true);
            for (int i = 0; i < upserts.size(); i++) {
                upserts.get(i).run(marks(batch.parts().get(i)));
            }
        }
    }

    private IntToLongFunction marks(Batch.Part part) throws SQLException {
        PostgresDigests kept = graph.reader().digests(part.name());
        if (kept == null) {
            return row -> 0;
        }
        long mask = kept.mask();
        long[] digests = changes.digests().apply(part);
        return row -> digests[row] ^ mask;
    }

    /** After the commit. What a view still reads stays, empty. */
    void dropLeftovers() {
        for (SqlConnection.Task leftover : leftovers) {
            try {
                database.transaction(leftover);
            } catch (RunStoppedException e) {
                catalog.note("what the manifest no longer has is empty, but could not be dropped: " + e.getMessage());
            }
        }
    }
}
