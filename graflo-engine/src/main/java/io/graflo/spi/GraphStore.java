package io.graflo.spi;

import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A database that holds a graph. The engine calls it from one thread, and decides all that stores have in common: which
 * edges are written, what their ends are, and when two vertices or edges are the same.
 *
 * <p>A store that only adds implements {@link #write}, {@link #scan} and the counts. One that has a {@link #reader} needs
 * neither of the last two, but must {@link #apply} the changes of every load after its first.
 */
public interface GraphStore extends KeyCatalog, AutoCloseable {
    /** The checkpoint that holds the {@link #lastLoad}, unless a store keeps that elsewhere. */
    String LAST_LOAD = "load";

    /**
     * Creates what the schema's types need, under the names and with the indexes of {@link Schema#storage}. A type or
     * property that is stored already keeps its name. It is called once the {@link #keys} are found to fit the
     * manifest, and before any other method.
     */
    default void start() {}

    /**
     * Stores the batch's vertices and then its edges, best in one transaction. Batches come in record order, and writing
     * one twice must change nothing.
     *
     * <p>A row whose key is stored already is merged as {@link GraphTypes#merge} says, unless the batch is {@link
     * Batch#insertOnly}. Both ends of every edge are in this batch or were stored before.
     */
    void write(Batch batch);

    /** Stores the batches that {@link #write} has held back. It is called before vertices are read. */
    default void flush() {}

    @Override
    default void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        try (Stream<Map<String, Object>> all = requireReader().vertices(type)) {
            all.forEach(each);
        }
    }

    /**
     * Gives the stored vertices that match, as {@link #scan} gives them. It may give others too, and some twice. A store
     * that can search by key does so here, so that a few edges do not cost the reading of a whole type.
     */
    default void find(VertexQuery query, Consumer<Map<String, Object>> each) {
        scan(query.type(), query.fields(), each);
    }

    /** Reads on this store's own connection, also before {@link #start}; or null if the store cannot. */
    default @Nullable GraphReader reader() {
        return null;
    }

    /**
     * Makes the changes that the engine found by comparing a run with what is stored. It takes the place of all calls of
     * {@link #write}, and {@link #start} may not have been called. A store makes them with the {@link #commit} if it
     * can, and otherwise deletes last, so that a second run completes a stopped one.
     *
     * @return how many rows of each type it has spared, since someone else made them or still refers to them
     */
    default Map<TypeName, Long> apply(GraphChanges changes) {
        throw new RunStoppedException("this store can only add to a graph");
    }

    /**
     * Changes nothing, but refuses what {@link #apply} would, and tells what that would spare. It is called for a dry run,
     * in which only the deleted rows are given, and before a guard stops a run.
     */
    default Map<TypeName, Long> rehearse(GraphChanges changes) {
        return Map.of();
    }

    /** How far each source was read, as {@link #recordCheckpoints} was told. It may be asked before {@link #start}. */
    default Map<String, String> checkpoints() {
        return Map.of();
    }

    /** Adds or replaces checkpoints, just before the {@link #commit}. They must not be stored earlier than the rows. */
    default void recordCheckpoints(Map<String, String> checkpoints) {}

    /** The number that {@link #recordLoad} was last told, or 0. It may be asked before {@link #start}. */
    default long lastLoad() {
        return Long.parseLong(checkpoints().getOrDefault(LAST_LOAD, "0"));
    }

    /** Keeps the number by which a replay tells whether its records failed in the last load. The {@link #commit} follows. */
    default void recordLoad(long number) {
        recordCheckpoints(Map.of(LAST_LOAD, Long.toString(number)));
    }

    /** The quicker way in for a first load, or null if the store has none. It may be asked before {@link #start}. */
    default @Nullable BulkLoad bulkLoad() {
        return null;
    }

    /** Ends a run that went through. Closing without it aborts, and gives up what can still be given up. */
    default void commit() {
        flush();
    }

    /** How many vertices of the type are stored. It is asked once the run has written everything. */
    default long count(VertexType type) {
        return requireReader().count(new VertexName(type.name()));
    }

    /** How many edges of the type are stored. It is asked once the run has written everything. */
    default long count(EdgeName type) {
        return requireReader().count(type);
    }

    private GraphReader requireReader() {
        return Objects.requireNonNull(reader(), "a store without a reader must implement scan and count");
    }

    /** What the summary should say about where things were stored. It is asked once the run has written everything. */
    default List<String> notes() {
        return List.of();
    }

    /** Disconnects. */
    @Override
    void close();
}
