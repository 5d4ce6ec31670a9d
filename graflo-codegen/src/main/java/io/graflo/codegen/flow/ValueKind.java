package io.graflo.codegen.flow;

import io.graflo.runtime.schema.PropertyType;
import java.util.EnumSet;
import java.util.Set;
import java.util.UUID;

/** The sorts of value that conversions tell apart. Null is none of them, since any field may hold it. */
public enum ValueKind {
    BOOLEAN("a boolean"),
    INTEGER("an integer"),
    FLOAT("a float"),
    DECIMAL("a decimal"),
    TEXT("text"),
    DATE("a date"),
    INSTANT("a timestamp"),
    UUID("a UUID"),
    LIST("a list"),
    MAP("a map"),
    /** An object of a class that only a function can make use of. */
    OTHER("an object");

    private final String phrase;

    ValueKind(String phrase) {
        this.phrase = phrase;
    }

    /** The sorts of which some value converts to that type. */
    static Set<ValueKind> convertibleTo(PropertyType type) {
        return switch (type) {
            case ANY -> EnumSet.allOf(ValueKind.class);
            case INT, UINT, FLOAT, DOUBLE, DECIMAL -> EnumSet.of(INTEGER, FLOAT, DECIMAL, TEXT);
            case BOOL -> EnumSet.of(BOOLEAN, INTEGER, TEXT);
            case STRING -> EnumSet.complementOf(EnumSet.of(LIST, MAP, OTHER));
            case DATE, DATETIME -> EnumSet.of(DATE, INSTANT, TEXT);
            case UUID -> EnumSet.of(UUID, TEXT);
            case LIST -> EnumSet.of(LIST);
        };
    }

    String phrase() {
        return phrase;
    }
}
