package io.graflo.neo4j;

import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@link StoredType}s of a database. They are kept as JSON in the name of a constraint on a label that has no nodes,
 * and so is the layout's version. The graph thus needs no node that is not the user's.
 */
final class TypeCatalog {
    private static final int LAYOUT = 2;
    private static final String MARKER = "graflo layout ";
    private static final String LOAD = "graflo load ";
    private static final String OWN_NODE = "(n:" + Neo4jEncoding.OWN_LABEL + ")";
    private static final Pattern EDITION = Pattern.compile("(?s)graflo catalog (\\d{1,18}) (.*)");

    private final CypherRunner server;
    private final Map<TypeName, StoredType> types = new LinkedHashMap<>();

    /** The constraints' names. A run that was killed can leave the last edition but one. */
    private final NavigableMap<Long, String> editions;

    private final List<String> markers = new ArrayList<>();
    private final List<Long> loads = new ArrayList<>();
    private String saved = "";

    TypeCatalog(CypherRunner server) {
        this.server = server;
        List<String> constraints = server.constraints();
        for (String name : constraints) {
            if (name.matches(MARKER + "\\d{1,9}")) {
                StoredValues.checkLayout(Long.parseLong(name.substring(MARKER.length())), LAYOUT);
                markers.add(name);
            } else if (name.matches(LOAD + "\\d{1,18}")) {
                loads.add(Long.valueOf(name.substring(LOAD.length())));
            }
        }
        editions = editions(constraints);
        if (editions.isEmpty()) {
            types.putAll(FirstLayout.types(server, constraints));
            return;
        }
        saved = EDITION.matcher(editions.lastEntry().getValue()).replaceFirst("$2");
        for (Object entry : (List<?>) Objects.requireNonNull(Json.parse(saved))) {
            Map<?, ?> json = (Map<?, ?>) entry;
            TypeName type = json.get("edge") instanceof List<?> parts
                    ? new EdgeName((String) parts.get(0), (String) parts.get(1), (String) parts.get(2))
                    : new VertexName(String.valueOf(json.get("vertex")));
            types.put(type, StoredType.fromJson(json));
        }
    }

    private static NavigableMap<Long, String> editions(List<String> constraints) {
        NavigableMap<Long, String> editions = new TreeMap<>();
        for (String name : constraints) {
            Matcher edition = EDITION.matcher(name);
            if (edition.matches()) {
                editions.put(Long.valueOf(edition.group(1)), name);
            }
        }
        return editions;
    }

    /** The types, to be changed in place and then {@link #save}d. */
    Map<TypeName, StoredType> types() {
        return types;
    }

    /** Whether layout 1 wrote here, and nothing has since. */
    boolean hasFirstLayout() {
        return markers.contains(MARKER + 1) && editions.isEmpty();
    }

    /** Whether another load has saved since this one last did. */
    boolean isStaleGiven(List<String> constraints) {
        return !editions(constraints).equals(editions);
    }

    /** Records the layout's version, after which an earlier release refuses the database. */
    void markLayout() {
        if (!markers.contains(MARKER + LAYOUT)) {
            server.createUnique(MARKER + LAYOUT, OWN_NODE, "n.layout" + LAYOUT);
            markers.add(MARKER + LAYOUT);
        }
    }

    long lastLoad() {
        return loads.stream().max(Long::compare).orElse(0L);
    }

    void recordLoad(long number) {
        server.createUnique(LOAD + number, OWN_NODE, "n.load" + number);
        loads.forEach(earlier -> server.dropConstraint(LOAD + earlier));
        loads.clear();
        loads.add(number);
    }

    /** Stores what has changed. */
    void save() {
        List<Map<String, Object>> all = new ArrayList<>();
        types.forEach((type, stored) -> {
            Map<String, Object> json = new LinkedHashMap<>();
            if (type instanceof EdgeName edge) {
                json.put("edge", Arrays.asList(edge.source(), edge.relation(), edge.target()));
            } else {
                json.put("vertex", type.toString());
            }
            json.putAll(stored.toJson());
            all.add(json);
        });
        String text = Json.text(all);
        if (!text.equals(saved)) {
            dropOldEditions();
            long edition = editions.isEmpty() ? 1 : editions.lastKey() + 1;
            String name = "graflo catalog " + edition + " " + text;
            // Two constraints cannot be on one property.
            server.createUnique(name, OWN_NODE, "n.catalog" + edition % 2);
            editions.put(edition, name);
            saved = text;
            dropOldEditions();
        }
    }

    private void dropOldEditions() {
        while (editions.size() > 1) {
            server.dropConstraint(editions.pollFirstEntry().getValue());
        }
    }
}
