package io.graflo.runtime.store;

/** The way to the vertices or the edges of one class, for code that works with any schema. */
public interface RecordAccess {
    /** That class. */
    Class<?> recordClass();
}
