package io.graflo.jdbc.dataset;

import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;

/** Renames a table with its quarantine, in steps that the state records, so that a later run completes a stopped one. */
record TableRenames(TargetConnection database, StateTable states) {
    /** While a table is renamed, the note that says what its quarantine was called. */
    private static final String OLD_QUARANTINE = "old quarantine";

    TableState rename(TableState table, TableState renamed) throws SQLException {
        StorageNames old = names(table);
        boolean quarantined = new QuarantineTable(database, table).exists();
        refuseTaken(table, old.table(), names(renamed).table());
        if (quarantined) {
            refuseTaken(table, old.quarantine(), names(renamed).quarantine());
        }
        StateTable.Entry entry = new StateTable.Entry(
                StorageNames.noting(renamed, OLD_QUARANTINE, quarantined ? old.quarantine() : ""), old.table());
        states.put(entry.state(), entry.pending());
        return settle(entry);
    }

    private StorageNames names(TableState table) {
        return new StorageNames(database, table);
    }

    /** Gives a pending table its name. In H2 each step commits by itself, so it can be stopped anywhere and run again. */
    TableState settle(StateTable.Entry entry) throws SQLException {
        if (entry.pending() == null) {
            return entry.state();
        }
        String pending = database.names().stored(entry.pending());
        StorageNames names = names(entry.state());
        String quarantine = entry.state()
                .storage()
                .notes()
                .getOrDefault(
                        OLD_QUARANTINE,
                        database.names().stored(NamePool.cut(entry.pending(), StorageNames.QUARANTINE_SUFFIX)));
        if (!quarantine.isEmpty() && database.has(quarantine) && !database.has(names.quarantine())) {
            move(quarantine, names.quarantine());
        }
        if (database.has(pending) && !pending.equals(names.table())) {
            if (pending.startsWith(database.names().stored(TableChange.NEXT))) {
                database.execute("DROP TABLE IF EXISTS " + names.tableSql());
            }
            move(pending, names.table());
        }
        TableState settled = StorageNames.noting(entry.state(), OLD_QUARANTINE, null);
        states.put(settled, null);
        return settled;
    }

    private void move(String from, String to) throws SQLException {
        database.execute("ALTER TABLE " + database.qualified(from) + " RENAME TO "
                + database.names().quote(to));
    }

    private void refuseTaken(TableState table, String from, String to) throws SQLException {
        if (!from.equals(to) && database.has(to)) {
            throw new RunStoppedException(
                    "cannot rename '" + table.name() + "': there is a table " + database.qualified(to) + " already");
        }
    }
}
