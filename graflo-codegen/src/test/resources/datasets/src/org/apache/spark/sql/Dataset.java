package org.apache.spark.sql;

/** Stands in for the class of this name, which is all that the compiler knows of it. */
public final class Dataset<T> {
    private final String name;

    public Dataset(String name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }
}
