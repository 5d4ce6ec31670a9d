package io.graflo.json;

/** A JSON column's null, which is not SQL's. */
public enum JsonNull {
    INSTANCE;

    @Override
    public String toString() {
        return "null";
    }
}
