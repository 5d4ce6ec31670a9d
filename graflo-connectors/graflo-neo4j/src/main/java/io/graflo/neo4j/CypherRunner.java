package io.graflo.neo4j;

import java.util.List;
import java.util.function.Consumer;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;

/** What gives a manifest's types their places needs of a database. The files of an import stand in for an empty one. */
interface CypherRunner {
    /** Runs a statement, and gives all its rows. */
    List<Record> run(Query statement);

    default List<Record> run(String statement) {
        return run(new Query(statement));
    }

    /** Gives the rows of a query, which may be too many to hold. */
    default void stream(String query, Consumer<Record> each) {
        run(query).forEach(each);
    }

    /** Changes each {@code n} that a clause matches, in many transactions. */
    default void runInBatches(String match, String change) {
        run(inBatches(match, change));
    }

    static String inBatches(String match, String change) {
        return match + " CALL { WITH n " + change + " } IN TRANSACTIONS";
    }

    /** Whether those clauses give any row. */
    default boolean finds(String clauses) {
        return !run(clauses + " RETURN 1 LIMIT 1").isEmpty();
    }

    /** The names of all constraints. */
    default List<String> constraints() {
        return run("SHOW CONSTRAINTS YIELD name").stream()
                .map(row -> row.get(0).asString())
                .toList();
    }

    /** Creates a uniqueness constraint on those properties of what the pattern calls {@code n}. */
    default void createUnique(String name, String pattern, String properties) {
        run("CREATE CONSTRAINT " + Neo4jEncoding.quote(name) + " IF NOT EXISTS FOR " + pattern + " REQUIRE ("
                + properties + ") IS UNIQUE");
    }

    default void dropConstraint(String name) {
        run("DROP CONSTRAINT " + Neo4jEncoding.quote(name) + " IF EXISTS");
    }
}
