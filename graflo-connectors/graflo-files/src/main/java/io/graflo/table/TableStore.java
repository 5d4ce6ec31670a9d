package io.graflo.table;

import io.graflo.run.Workers;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import java.nio.file.Path;
import java.util.List;

/**
 * A place where datasets are stored. One that is open to write keeps other runs out until it is closed. Its methods
 * throw {@link RunStoppedException}.
 */
public interface TableStore extends AutoCloseable {
    /** The tables that runs have committed and that are still there, with the columns that they have now. */
    List<TableState> tables();

    /**
     * What a first run would write to: the state of a table that someone else made under that name, or else one
     * without columns. Refuses the name if what has it cannot be written to.
     */
    TableState claim(TableState.Label label);

    /** The rows of a table, with its columns in order. Their values may still need {@link DataType#convert}. */
    Rows read(TableState table);

    /** Gives a table a name that is free, and keeps all else. */
    void rename(TableState table, String name);

    /**
     * Whether it can change the columns of stored rows, and remove some of those rows. If not, a run that needs either
     * reads the rows and replaces them.
     */
    boolean merges();

    /** Whether its text can hold the character U+0000. */
    boolean holdsNul();

    /** A folder for a run's temporary files. */
    Path scratch();

    /** Where the quarantined rows of a table are, for messages. */
    String quarantineOf(String name);

    /** Hears that the next commit will probably have that group with those columns, so that it can start on it. */
    default void anticipate(TableData.Group group, List<Column> columns, Workers workers) {}

    /** Makes the change whole or not at all, also if the process is killed, and gives the new state. */
    TableState commit(Commit commit, Workers workers);

    @Override
    void close();
}
