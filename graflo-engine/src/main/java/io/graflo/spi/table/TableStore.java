package io.graflo.spi.table;

import io.graflo.runtime.binding.Connector;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.file.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A place where datasets are stored. It decides nothing: the engine works out which rows come and go, and whether they
 * may. One that is open to write keeps other runs out until it is closed. Its methods throw {@link
 * io.graflo.spi.RunStoppedException}.
 */
public interface TableStore extends AutoCloseable {
    /** The tables that runs have committed and that are still there, with the columns that they have now. */
    List<TableState> tables();

    /**
     * What a first run would write to: {@link TableState#absent}, or {@link TableState#foreign} if someone else has made
     * a table of that name. Refuses the name if what has it cannot be written to.
     */
    default TableState claim(TableState.Label label) {
        return TableState.absent(label);
    }

    /** Whether the connector reads that table, by whatever address or view. */
    default boolean isReadBy(TableState table, Connector connector) {
        return false;
    }

    /** How many rows the table has now. */
    long count(TableState table);

    /** The rows of a table, with its columns in order. Their values may still need {@link io.graflo.spi.DataType#convert}. */
    Rows read(TableState table);

    /** Some stored rows. Different threads may read different segments, and those of the same rows are equal. */
    interface Segment {
        /** As {@link TableStore#read}. */
        Rows read();
    }

    /**
     * Segments that have at least the rows that equal a row of one of {@code matches} in its columns, or all rows if
     * the list is empty. A store that does not {@link #merges merge} gives only such as a commit can remove.
     */
    default List<Segment> segments(TableState table, List<TableData> matches) {
        return List.of(() -> read(table));
    }

    /** As {@link #read}, for at least a row with that column's highest value. Other columns may hold null. */
    default Rows readHighest(TableState table, Column column) {
        boolean[] wanted = new boolean[table.columns().size()];
        wanted[table.columns().indexOf(column)] = true;
        Rows rows = read(table);
        rows.skipAllBut(wanted);
        return rows;
    }

    /** Gives the lines of a table's quarantine, in order. */
    void readQuarantine(TableState table, Consumer<String> lines);

    /** Gives a table a name that is free, keeps all else, and returns its state. */
    TableState rename(TableState table, String name);

    /**
     * Whether stored rows and columns can be changed in place, by a commit or by anyone else. If not, a run that changes
     * some reads their {@link #segments} and replaces those.
     */
    boolean merges();

    /** Whether its text can hold the character U+0000. */
    default boolean holdsNul() {
        return true;
    }

    /** The name for a table that the engine keeps for itself, which puts it out of sight if the store can. */
    default String privateName(String name) {
        return name;
    }

    /** A folder for a run's temporary files. */
    default Path scratch() {
        return Folders.temporary();
    }

    /** Where the quarantined rows of a table are, for messages. */
    String quarantineOf(TableState table);

    /** What the summary should say of how a commit has stored the table. */
    default List<String> remarks(TableState before, TableState after) {
        return List.of();
    }

    /**
     * Hears that the next commit will probably have that group with those columns, and may start on it. It is called on
     * any thread, and has returned before that commit.
     */
    default void anticipate(TableData.Group group, List<Column> columns) {}

    /**
     * Makes all the changes or none, also if the process is killed, and gives the new states.
     *
     * @throws RowsRefusedException if it can make them without some of the rows
     */
    List<TableState> commit(List<TableCommit> commits);

    /**
     * Finds whether the rules that others have given the tables let those changes pass, and makes none.
     *
     * @throws RowsRefusedException as {@link #commit} would
     */
    default void rehearse(List<TableCommit> commits) {}

    @Override
    void close();
}
