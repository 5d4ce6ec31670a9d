package io.graflo.ingest.lines;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encodes vertices and edges into the lines of their types. One thread at a time uses it. */
public final class LineBatch {
    private final GraphTypes types;
    private final Map<TypeName, LineBuffer> lines = new LinkedHashMap<>();
    private final IdentityHashMap<VertexType, VertexRoute> vertexRoutes = new IdentityHashMap<>();
    private final IdentityHashMap<EdgeType, Map<EdgeName, Route>> edgeRoutes = new IdentityHashMap<>(2);
    private final @Nullable Route[] recentRoutes = new Route[8];
    private int routeMisses;
    private final RecordVertices made = new RecordVertices();

    private @Nullable LineBatch spent;
    private final boolean keepsValues;
    private LineRole role = LineRole.MERGE;

    /** An empty batch that has only lines. */
    public LineBatch(GraphTypes types) {
        this(types, false, null);
    }

    /**
     * An empty batch.
     *
     * @param keepsValues whether each line keeps its vertex or edge, for {@link LineBuffer#values}
     * @param spent a batch that is no longer used, whose room and encoded names this one takes over
     */
    public LineBatch(GraphTypes types, boolean keepsValues, @Nullable LineBatch spent) {
        this.keepsValues = keepsValues;
        this.types = types;
        this.spent = spent;
        if (spent != null) {
            spent.spent = null;
        }
    }

    /** The lines of each type that has any, in the order in which the types came. */
    public List<LineBuffer> lines() {
        return List.copyOf(lines.values());
    }

    /** Forgets which vertices the last record gave. */
    public void startRecord() {
        made.clear();
    }

    /** Sets the role of the next lines. */
    public void role(LineRole role) {
        this.role = role;
    }

    /** Whether the current record gave this very vertex, and did not just refer to it. */
    public boolean isMade(Vertex vertex) {
        return made.indexOf(vertex, 0) >= 0;
    }

    /** Adds each type that has lines, with the spellings of its key, and those of the ends of edges. */
    public void addSpellings(KeySpellings seen) {
        for (TypeName type : lines.keySet()) {
            seen.of(type);
        }
        for (VertexRoute route : vertexRoutes.values()) {
            route.members.addSpellings(new VertexName(route.type.name()), route.type.properties(), seen);
        }
        for (Map<EdgeName, Route> routes : edgeRoutes.values()) {
            for (Route route : routes.values()) {
                if (route.lines != null) {
                    route.members.addSpellings(route.name, route.type.properties(), seen);
                }
            }
        }
    }

    /** Adds a vertex's line. */
    public void add(Vertex vertex) {
        VertexRoute route = route(vertex);
        LineBuffer to = route.lines;
        if (to == null) {
            to = linesOf(
                    new VertexName(vertex.vertexType()), vertex.vertexSchema().properties());
            route.lines = to;
        }
        PropertyWriter members = route.members.load(vertex);
        int keyEnd = members.write(to.text);
        to.text.raw('}', '\n');
        end(to, vertex, keyEnd, members.isPlain() ? null : canonicalKey(members));
        made.add(vertex, members.isPlain() ? to : null);
    }

    /** Adds the line of an edge whose ends have their identities. */
    public void add(Edge edge) {
        route(edge).add(edge);
    }

    private void end(LineBuffer to, Object value, int keyEnd, byte @Nullable [] ownKey) {
        to.setRole(to.count(), role);
        if (keepsValues) {
            to.values.add(value);
        }
        to.end(keyEnd, ownKey);
    }

    private static byte[] canonicalKey(PropertyWriter vertex) {
        JsonBuffer key = new JsonBuffer();
        vertex.writeCanonicalKey(key, false);
        return key.toBytes();
    }

    private VertexRoute route(Vertex vertex) {
        VertexType type = vertex.vertexSchema();
        VertexRoute route = vertexRoutes.get(type);
        if (route == null) {
            VertexRoute earlier = spent == null ? null : spent.vertexRoutes.get(type);
            route = new VertexRoute(type, earlier == null ? PropertyWriter.of(type) : earlier.members.copy());
            vertexRoutes.put(type, route);
        }
        return route;
    }

    /** How edges of this one's class and graph type are written. */
    public Route route(Edge edge) {
        for (Route known : recentRoutes) {
            if (known != null && known.takes(edge)) {
                return known;
            }
        }
        Route route = findRoute(edge);
        recentRoutes[routeMisses++ & (recentRoutes.length - 1)] = route;
        return route;
    }

    private Route findRoute(Edge edge) {
        EdgeType type = edge.edgeSchema();
        EdgeName name = new EdgeName(
                edge.sourceVertex().vertexType(),
                edge.relationName(),
                edge.targetVertex().vertexType());
        Map<EdgeName, Route> routes = edgeRoutes.computeIfAbsent(type, unused -> new HashMap<>());
        Route route = routes.get(name);
        if (route == null) {
            Route earlier = spent == null
                    ? null
                    : spent.edgeRoutes.getOrDefault(type, Map.of()).get(name);
            route = new Route(
                    type,
                    name,
                    earlier == null ? PropertyWriter.of(types, name, type.properties()) : earlier.members.copy());
            routes.put(name, route);
        }
        return route;
    }

    private LineBuffer linesOf(TypeName type, List<Property> properties) {
        LineBuffer found = lines.get(type);
        if (found == null) {
            found = new LineBuffer(type, spent == null ? null : spent.lines.get(type));
            lines.put(type, found);
        }
        found.declare(properties);
        return found;
    }

    /** Writes an end as its identity, nulls included, and says whether that is its canonical spelling for certain. */
    private boolean writeEnd(Vertex end, JsonBuffer out) {
        PropertyWriter members = route(end).members.load(end);
        members.writeKey(out, true);
        out.raw('}', ',');
        return members.isPlain();
    }

    private byte[] canonicalKey(Edge edge, PropertyWriter properties) {
        JsonBuffer key = new JsonBuffer();
        key.raw('[');
        for (Vertex end : List.of(edge.sourceVertex(), edge.targetVertex())) {
            route(end).members.load(end).writeCanonicalKey(key, true);
            key.raw('}', ',');
        }
        properties.writeCanonicalKey(key, false);
        return key.toBytes();
    }

    private static final class VertexRoute {
        final VertexType type;
        final PropertyWriter members;

        @Nullable
        LineBuffer lines;

        VertexRoute(VertexType type, PropertyWriter members) {
            this.type = type;
            this.members = members;
        }
    }

    /** The way of edges of one class and one graph type into this batch. */
    public final class Route {
        private final EdgeType type;
        private final EdgeName name;
        private final boolean declared;
        private final PropertyWriter members;
        private @Nullable LineBuffer lines;

        /** Where among its record's vertices the last edge had its source and its target. */
        private final int[] ends = new int[2];

        // Where the loaded properties were written, with the end of their line.
        private int tail;
        private int tailLength;
        private int keyLength;

        private Route(EdgeType type, EdgeName name, PropertyWriter members) {
            this.type = type;
            this.name = name;
            declared = !types.edge(name).undeclared();
            this.members = members;
        }

        @SuppressWarnings("ReferenceEquality") // Descriptors are constants.
        private boolean takes(Edge edge) {
            return type == edge.edgeSchema()
                    && Objects.equals(name.relation(), edge.relationName())
                    && name.source().equals(edge.sourceVertex().vertexType())
                    && name.target().equals(edge.targetVertex().vertexType());
        }

        /** The graph type. */
        public EdgeName name() {
            return name;
        }

        /** Whether the schema declares it, with its relation or without one. */
        public boolean isDeclared() {
            return declared;
        }

        /** Adds the line of an edge whose ends have their identities. */
        public void add(Edge edge) {
            LineBuffer to = start();
            boolean plainSource = writeEnd(edge.sourceVertex(), to.text);
            boolean plainTarget = writeEnd(edge.targetVertex(), to.text);
            finish(edge, to, plainSource && plainTarget);
        }

        /** Does the same if the edge is between two vertices of the current record whose keys can be copied. */
        public boolean addBetweenMade(Edge edge) {
            if (edge.sourceLookup() != null || edge.targetLookup() != null) {
                return false;
            }
            for (int i = 0; i < ends.length; i++) {
                ends[i] = made.indexOf(i == 0 ? edge.sourceVertex() : edge.targetVertex(), ends[i]);
                if (!made.hasKey(ends[i])) {
                    return false;
                }
            }
            LineBuffer to = start();
            for (int end : ends) {
                made.copyKey(end, to.text);
                to.text.raw('}', ',');
            }
            finish(edge, to, true);
            return true;
        }

        private LineBuffer start() {
            if (lines == null) {
                lines = linesOf(name, type.properties());
            }
            lines.text.raw('[');
            return lines;
        }

        private void finish(Edge edge, LineBuffer to, boolean plainEnds) {
            int opened = to.text.length();
            // The edges of one record often have the same values, and then the last line's end can be copied.
            if (tailLength > 0 && members.isPlain() && members.holds(edge)) {
                to.text.raw(to.text.bytes(), tail, tail + tailLength);
            } else {
                keyLength = members.load(edge).write(to.text) - opened;
                to.text.raw('}');
                to.text.raw(']', '\n');
                tail = opened;
                tailLength = to.text.length() - opened;
            }
            end(to, edge, opened + keyLength, plainEnds && members.isPlain() ? null : canonicalKey(edge, members));
        }
    }
}
