package io.graflo.neo4j;

import io.graflo.spi.Json;
import io.graflo.spi.StoredValues;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Names and values as Neo4j holds them. What it cannot hold is stored as {@link #JSON} and its JSON text. */
final class Neo4jEncoding {
    static final String JSON = "graflo:json:";

    /** The property that holds the key of an edge, or of a vertex that has no one typed identity property. */
    static final String KEY = "_key";

    /** The property that holds an identity which is too long for an index. */
    static final String LONG_IDENTITY = "_identity";

    /** The property that is true on each node that a load created, and that a load may therefore delete. */
    static final String CREATED = "_graflo";

    /** The type of edges that have no relation. */
    private static final String NO_RELATION = "_related";

    /** The label of the constraints that record the layout. */
    static final String OWN_LABEL = "_graflo";

    /** The label of the nodes that say how far each source was read. */
    static final String CHECKPOINT_LABEL = "_graflo_checkpoint";

    private static final Set<String> RESERVED = Set.of("", KEY, LONG_IDENTITY, NO_RELATION, OWN_LABEL);

    private Neo4jEncoding() {}

    /** A label, relationship type or property name. */
    static String name(String name) {
        return isPlain(name) && name.indexOf('\0') < 0 && !RESERVED.contains(name) ? name : json(name);
    }

    /** A stored name as Cypher, which reads a Unicode escape as its character even between backticks. */
    static String quote(String name) {
        return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`";
    }

    /** The relationship type for a relation. */
    static String type(@Nullable String relation) {
        return relation == null ? NO_RELATION : name(relation);
    }

    /** The query for the number of relationships of a type, which Neo4j knows without reading them. */
    static String count(String type) {
        return "MATCH ()-[n:" + type + "]->() RETURN count(n)";
    }

    static String jsonNote(String type, String property) {
        return type + ": values of '" + property + "' that Neo4j cannot hold are text that starts with " + JSON;
    }

    static String longIdentityNote(String type, String property) {
        return type + ": identities too long for an index are in " + LONG_IDENTITY + ", and '" + property
                + "' holds their digest";
    }

    static Object value(Object value) {
        Object held = value instanceof List<?> items ? list(items) : scalar(value);
        return held == null ? json(value) : held;
    }

    /** The value that was stored; a UUID is its text. */
    static @Nullable Object decode(@Nullable Object stored) {
        if (stored instanceof String text && text.startsWith(JSON)) {
            return Json.parse(text.substring(JSON.length()));
        }
        if (stored instanceof List<?> items) {
            return items.stream().map(Neo4jEncoding::decode).toList();
        }
        return stored instanceof ZonedDateTime time ? time.toInstant() : stored;
    }

    /** A stored list has items of one kind, and no null. Neo4j would turn [1, 2.5] into floats. */
    private static @Nullable List<Object> list(List<?> items) {
        List<Object> held = new ArrayList<>(items.size());
        for (Object item : items) {
            Object one = scalar(item);
            if (one == null || (!held.isEmpty() && one.getClass() != held.get(0).getClass())) {
                return null;
            }
            held.add(one);
        }
        return held;
    }

    private static @Nullable Object scalar(@Nullable Object value) {
        if (value instanceof String text) {
            return isPlain(text) ? text : null;
        }
        if (value instanceof Long
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof LocalDate) {
            return value;
        }
        if (value instanceof Instant instant) {
            return instant.atZone(ZoneOffset.UTC);
        }
        if (value instanceof BigDecimal decimal) {
            return decimal.doubleValue();
        }
        return value instanceof UUID ? value.toString() : null;
    }

    private static boolean isPlain(String text) {
        return !text.startsWith(JSON) && StoredValues.isUnicode(text);
    }

    private static String json(Object value) {
        return JSON + Json.text(value);
    }
}
