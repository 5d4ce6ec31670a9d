package io.graflo.graph;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encodes vertices and edges into the lines of their types. One thread at a time uses it. */
public final class LineBatch {
    /** This many routes are quicker to try than to look up. */
    private static final int FEW_ROUTES = 8;

    private final GraphTypes types;
    private final Map<TypeName, Lines> spent;
    private final Map<TypeName, Lines> lines = new LinkedHashMap<>();
    private final ByDescriptor<VertexRoute> vertexRoutes = new ByDescriptor<>();
    private final IdentityHashMap<EdgeType, Map<EdgeName, Route>> edgeRoutes = new IdentityHashMap<>();
    private final RecordVertices made = new RecordVertices();
    private final List<Route> firstRoutes = new ArrayList<>();

    /** An empty batch, which takes over the room of one that is no longer used, if there is one. */
    public LineBatch(GraphTypes types, @Nullable LineBatch spent) {
        this.types = types;
        this.spent = spent == null ? Map.of() : spent.lines;
    }

    /** The lines of each type that has any, in the order in which the types came. */
    public List<Lines> lines() {
        return List.copyOf(lines.values());
    }

    /** Forgets which vertices the last record gave. */
    public void startRecord() {
        made.clear();
    }

    /** Whether the current record gave this very vertex, and did not just refer to it. */
    public boolean isMade(Vertex vertex) {
        return made.indexOf(vertex) >= 0;
    }

    /** Adds a vertex's line. */
    public void add(Vertex vertex) {
        VertexRoute route = route(vertex);
        Lines to = route.lines;
        if (to == null) {
            to = linesOf(
                    new VertexName(vertex.vertexType()), vertex.vertexSchema().properties());
            route.lines = to;
        }
        Members members = route.members.load(vertex);
        JsonBuffer out = to.text;
        int start = out.length();
        members.writeKey(out, false);
        int keyEnd = out.length();
        members.writeRest(out, start);
        to.end(keyEnd, members.isPlain() ? null : canonicalKey(members));
        made.add(vertex, members.isPlain() ? to : null);
    }

    private static byte[] canonicalKey(Members vertex) {
        JsonBuffer key = new JsonBuffer();
        vertex.writeCanonicalKey(key, false);
        return key.toBytes();
    }

    private VertexRoute route(Vertex vertex) {
        VertexType type = vertex.vertexSchema();
        VertexRoute route = vertexRoutes.get(type);
        if (route == null) {
            route = new VertexRoute(Members.of(type));
            vertexRoutes.put(type, route);
        }
        return route;
    }

    /** How edges of this one's class and graph type are written. */
    public Route route(Edge edge) {
        for (int i = 0; i < Math.min(FEW_ROUTES, firstRoutes.size()); i++) {
            if (firstRoutes.get(i).takes(edge)) {
                return firstRoutes.get(i);
            }
        }
        return findRoute(edge);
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
            route = new Route(type, name);
            routes.put(name, route);
            firstRoutes.add(route);
        }
        return route;
    }

    private Lines linesOf(TypeName type, List<Property> properties) {
        Lines found = lines.get(type);
        if (found == null) {
            found = new Lines(type, spent.get(type));
            lines.put(type, found);
        }
        found.declare(properties);
        return found;
    }

    /** Writes an end as its identity, nulls included, and says whether that is its canonical spelling for certain. */
    private boolean writeEnd(Vertex end, JsonBuffer out) {
        boolean plain = made.copyKey(end, out);
        if (!plain) {
            Members members = route(end).members.load(end);
            members.writeKey(out, true);
            plain = members.isPlain();
        }
        out.raw('}');
        out.raw(',');
        return plain;
    }

    private byte[] canonicalKey(Edge edge, Members properties) {
        JsonBuffer key = new JsonBuffer();
        key.raw('[');
        for (Vertex end : List.of(edge.sourceVertex(), edge.targetVertex())) {
            route(end).members.load(end).writeCanonicalKey(key, true);
            key.raw('}');
            key.raw(',');
        }
        properties.writeCanonicalKey(key, false);
        return key.toBytes();
    }

    private static final class VertexRoute {
        final Members members;

        @Nullable
        Lines lines;

        VertexRoute(Members members) {
            this.members = members;
        }
    }

    /** The way of edges of one class and one graph type into this batch. */
    public final class Route {
        private final EdgeType type;
        private final EdgeName name;
        private final boolean declared;
        private final Members members;
        private @Nullable Lines to;

        private Route(EdgeType type, EdgeName name) {
            this.type = type;
            this.name = name;
            declared = !types.edge(name).undeclared();
            members = Members.of(types, name, type.properties());
        }

        @SuppressWarnings("ReferenceEquality") // Descriptors are constants.
        private boolean takes(Edge edge) {
            return edge.edgeSchema() == type
                    && Objects.equals(name.relation(), edge.relationName())
                    && (type.source() != null
                            || (name.source().equals(edge.sourceVertex().vertexType())
                                    && name.target().equals(edge.targetVertex().vertexType())));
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
            if (to == null) {
                to = linesOf(name, type.properties());
            }
            JsonBuffer out = to.text;
            out.raw('[');
            boolean plainSource = writeEnd(edge.sourceVertex(), out);
            boolean plainTarget = writeEnd(edge.targetVertex(), out);
            int opened = out.length();
            members.load(edge).writeKey(out, false);
            int keyEnd = out.length();
            members.writeRest(out, opened);
            out.raw(']');
            to.end(keyEnd, plainSource && plainTarget && members.isPlain() ? null : canonicalKey(edge, members));
        }
    }
}
