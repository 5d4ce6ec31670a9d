package io.graflo.neo4j;

import io.graflo.spi.Address;
import java.util.Objects;
import org.neo4j.driver.Driver;

/** Makes a target of a program's own driver, with its pool, login and settings. GraFlo never closes it. */
public final class Neo4jTarget {
    private Neo4jTarget() {}

    /** The user's home database. */
    public static Address of(Driver driver) {
        return of(driver, "");
    }

    /** The database of that name. */
    public static Address of(Driver driver, String database) {
        return new Address("neo4j://(Driver)/" + database, null, null, Objects.requireNonNull(driver));
    }
}
