package io.graflo.runtime;

import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.Deletions;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.runtime.store.MissingEnds;
import io.graflo.runtime.store.SingleTargets;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.store.ValueSnapshots;
import io.graflo.runtime.value.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A graph in memory, which holds what a store would hold of what it receives. It is not thread-safe.
 *
 * <p>Vertices with one identity are one vertex: later values replace earlier ones, but an empty value never replaces
 * one that is not. Edges are one edge when their type, ends and key properties agree. Where a run would stop for an
 * ambiguous end, or for an identity that is both 1 and "1", it throws {@link IllegalStateException}.
 */
public final class Graph implements GraphSink {
    /** Further values that no router takes are counted without their text. */
    private static final int MOST_DROPS = 1000;

    private final Schema schema;
    private final MemoryMerge merge;
    private final Map<Key, EdgeType> declarations = new HashMap<>();
    private final Map<Key, Vertex> vertices = new LinkedHashMap<>();
    private final Map<Key, Edge> edges = new LinkedHashMap<>();
    private final StoredKeys keys = new StoredKeys();
    private final List<Failure> failures = new ArrayList<>();
    private final Map<Drop, Long> drops = new LinkedHashMap<>();

    /** The very vertices that the current record gave. Any other end is looked up. */
    private Set<Vertex> made = Collections.newSetFromMap(new IdentityHashMap<>());

    private List<Waiting> waiting = new ArrayList<>();
    private final Map<Class<?>, VertexType> types = new HashMap<>();
    /** Built when edges are first asked for, and dropped when a vertex or an edge arrives. */
    private @Nullable EdgeIndex index;

    private boolean dynamicEdges;
    private String resource = "";
    private long record;
    private boolean afterEdge;
    private FieldCoverage coverage = FieldCoverage.IGNORED;

    /** An edge whose ends are not found yet, with the resource and the number of its record. */
    private record Waiting(String resource, long record, Edge edge) {}

    /** An empty graph for the resources of that manifest. */
    public Graph(Manifest manifest) {
        schema = manifest.schema();
        merge = new MemoryMerge(schema);
    }

    /** Sets whether edges that the schema does not declare are kept, or only counted among the {@link #drops}. */
    public Graph dynamicEdges(boolean dynamicEdges) {
        this.dynamicEdges = dynamicEdges;
        return this;
    }

    /**
     * Casts each record into this graph, and then looks up the ends of edges. A record that is rejected adds a failure,
     * and the rest go on. So do records that a run would refuse as a whole, since none has a field that they need.
     */
    public Graph load(Resource resource, Iterable<? extends Map<String, ?>> records) {
        return load(resource, records, record -> resource.cast(record, sinkFor(resource, record)));
    }

    /** As {@link #load(Resource, Iterable)}, for objects of the resource's declared input. */
    public <T> Graph load(TypedResource<T> resource, Iterable<? extends T> objects) {
        return load(resource, objects, object -> resource.cast(object, sinkFor(resource, resource.fieldsOf(object))));
    }

    private GraphSink sinkFor(Resource resource, Map<String, ?> record) {
        return resource.deletes(record) ? new Deleting(Objects.requireNonNull(resource.sync())) : this;
    }

    /** Takes a record that deletes its owner, with the edges at it. */
    private final class Deleting implements GraphSink {
        private final Sync sync;
        private boolean named;

        /** It is taken back if the identity was lacking only in a vertex that the owner refers to. */
        private @Nullable Failure unnamed;

        Deleting(Sync sync) {
            this.sync = sync;
        }

        @Override
        public void vertex(Vertex owner) {
            if (owner.vertexType().equals(sync.owns())) {
                named = true;
                if (unnamed != null) {
                    failures.remove(failures.lastIndexOf(unnamed));
                    unnamed = null;
                }
                vertices.remove(StoredKeys.of(owner));
                edges.values().removeIf(edge -> goesWith(owner, edge));
                waiting.removeIf(one -> goesWith(owner, one.edge()));
            }
        }

        private boolean goesWith(Vertex owner, Edge edge) {
            Vertex source = edge.sourceVertex();
            Vertex target = edge.targetVertex();
            for (Sync.OwnedEdge owned : sync.edges()) {
                if (owned.ownerField() != null
                        && owned.includes(source.vertexType(), edge.relationName(), target.vertexType())) {
                    return owner.keyMap().containsValue(edge.propertyMap().get(owned.ownerField()));
                }
            }
            return List.of(StoredKeys.of(source), StoredKeys.of(target)).contains(StoredKeys.of(owner));
        }

        @Override
        public void edge(Edge edge) {}

        @Override
        public void dropped(Drop drop) {
            if (Deletions.lacksOwner(sync, drop) && !named && unnamed == null) {
                unnamed = Deletions.withoutOwner(sync, resource);
                failures.add(unnamed);
            }
        }

        @Override
        public void failure(Failure failure) {
            failures.add(failure);
        }
    }

    private <T> Graph load(Resource resource, Iterable<T> records, Consumer<T> cast) {
        FieldCoverage fields = new FieldCoverage();
        this.resource = resource.name();
        coverage = fields;
        for (T next : records) {
            startRecord();
            try {
                cast.accept(next);
            } catch (RecordRejectedException rejection) {
                failures.add(rejection.failure());
            }
        }
        String refusal = fields.refusal();
        if (refusal != null) {
            failures.add(new Failure(
                    Failure.Kind.DOCUMENT,
                    resource.name(),
                    "all records",
                    "a run would stop",
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    refusal,
                    null));
        }
        this.resource = "";
        coverage = FieldCoverage.IGNORED;
        waiting = resolve(edges);
        index = null;
        return this;
    }

    private void startRecord() {
        made = Collections.newSetFromMap(new IdentityHashMap<>());
        afterEdge = false;
        record++;
    }

    @Override
    public void vertex(Vertex vertex) {
        if (afterEdge) {
            startRecord();
        }
        index = null;
        types.putIfAbsent(vertex.getClass(), vertex.vertexSchema());
        made.add(vertex);
        keys.admit(vertex);
        Vertex snapshot = ValueSnapshots.of(vertex);
        vertices.merge(StoredKeys.of(snapshot), snapshot, merge::upserted);
    }

    @Override
    public void edge(Edge edge) {
        index = null;
        afterEdge = true;
        if (declaration(edge).undeclared() && !dynamicEdges) {
            dropped(new Drop(Drop.Cause.UNDECLARED_EDGE, EdgeDeclarations.nameOf(edge)));
        } else if (edge.sourceLookup() == null
                && edge.targetLookup() == null
                && made.contains(edge.sourceVertex())
                && made.contains(edge.targetVertex())) {
            store(ValueSnapshots.of(edge), edges);
        } else {
            waiting.add(new Waiting(resource, record, ValueSnapshots.of(edge)));
        }
    }

    @Override
    public void failure(Failure failure) {
        failures.add(failure);
    }

    @Override
    public void dropped(Drop drop) {
        boolean fits = drops.size() < MOST_DROPS || drops.containsKey(drop);
        drops.merge(fits ? drop : new Drop(drop.cause(), drop.subject()), 1L, Long::sum);
    }

    @Override
    public FieldCoverage coverage() {
        return coverage;
    }

    /** All vertices, in the order in which they first arrived. */
    public List<Vertex> vertices() {
        return List.copyOf(vertices.values());
    }

    /** The vertices of one generated type. */
    public <V extends Vertex> List<V> vertices(Class<V> type) {
        return vertices.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /**
     * The vertex of that generated type whose identity has these values, in the manifest's order.
     *
     * @throws IllegalArgumentException if they are too few or too many, or do not convert to the properties' types
     */
    public <V extends Vertex> Optional<V> find(Class<V> type, @Nullable Object... key) {
        return Optional.ofNullable(types.get(type))
                .map(schema -> vertices.get(StoredKeys.of(schema, Arrays.asList(key))))
                .map(type::cast);
    }

    /**
     * The same, given by name the properties that identify it. For a digest, they are those that are hashed.
     *
     * @throws IllegalArgumentException if they give no identity, or do not convert to the properties' types
     */
    public <V extends Vertex> Optional<V> findBy(Class<V> type, Map<String, ?> properties) {
        return Optional.ofNullable(types.get(type)).flatMap(schema -> find(type, Identities.keyOf(schema, properties)));
    }

    /** All edges whose ends the graph has now, with the merged vertices as those ends. */
    public List<Edge> edges() {
        return index().edges;
    }

    /** The edges of one generated type. */
    public <E extends Edge> List<E> edges(Class<E> type) {
        return index().edges(type, null, true);
    }

    /** Those of them that start at the vertex with this one's identity. */
    public <S extends Vertex, E extends DirectedEdge<S, ?>> List<E> edgesFrom(S source, Class<E> type) {
        return index().edges(type, source, true);
    }

    /** Those of them that end at the vertex with this one's identity. */
    public <T extends Vertex, E extends DirectedEdge<?, T>> List<E> edgesTo(T target, Class<E> type) {
        return index().edges(type, target, false);
    }

    private EdgeIndex index() {
        if (index == null) {
            Map<Key, Edge> all = new LinkedHashMap<>(edges);
            resolve(all);
            index = new EdgeIndex(SingleTargets.kept(schema, all.values(), failure -> {}).stream()
                    .map(edge -> MemoryMerge.between(stored(edge.sourceVertex()), stored(edge.targetVertex()), edge))
                    .toList());
        }
        return index;
    }

    /** The failures in order, those of rejected records included; and last, those of edges whose ends are still missing. */
    public List<Failure> failures() {
        Map<Key, List<Waiting>> missing = new LinkedHashMap<>();
        Map<Key, Edge> found = new LinkedHashMap<>(edges);
        for (Waiting one : resolve(found)) {
            missing.computeIfAbsent(
                            new Key(one.record(), EdgeDeclarations.nameOf(one.edge())), key -> new ArrayList<>())
                    .add(one);
        }
        List<Failure> all = new ArrayList<>(failures);
        SingleTargets.kept(schema, found.values(), all::add);
        MemoryEndFinder finder = new MemoryEndFinder(vertices);
        for (List<Waiting> same : missing.values()) {
            Edge edge = same.get(0).edge();
            boolean source = finder.find(edge.sourceVertex(), edge.sourceLookup()) == null;
            all.add(MissingEnds.failure(
                    same.get(0).resource(),
                    edge,
                    source ? edge.sourceVertex() : edge.targetVertex(),
                    List.copyOf((source ? edge.sourceKeyMap() : edge.targetKeyMap()).keySet()),
                    same.size()));
        }
        return List.copyOf(all);
    }

    /** How often the manifest's rules left something out. */
    public Map<Drop, Long> drops() {
        return new LinkedHashMap<>(drops);
    }

    /** Stores the waiting edges whose ends are there, and gives those that wait on. */
    private List<Waiting> resolve(Map<Key, Edge> into) {
        MemoryEndFinder finder = new MemoryEndFinder(vertices);
        List<Waiting> still = new ArrayList<>();
        for (Waiting one : waiting) {
            Edge edge = one.edge();
            List<Vertex> sources = finder.find(edge.sourceVertex(), edge.sourceLookup());
            List<Vertex> targets = finder.find(edge.targetVertex(), edge.targetLookup());
            if (sources != null && targets != null) {
                sources.forEach(
                        source -> targets.forEach(target -> store(MemoryMerge.between(source, target, edge), into)));
            } else if (!List.of().equals(sources) && !List.of().equals(targets)) {
                still.add(one);
            }
        }
        return still;
    }

    private EdgeType declaration(Edge edge) {
        String source = edge.sourceVertex().vertexType();
        String target = edge.targetVertex().vertexType();
        return declarations.computeIfAbsent(
                new Key(source, edge.relationName(), target),
                key -> EdgeDeclarations.of(schema, source, edge.relationName(), target));
    }

    private void store(Edge edge, Map<Key, Edge> into) {
        EdgeType declared = declaration(edge);
        keys.admit(edge, declared);
        if (SingleTargets.kind(schema, edge) == MergeRule.Kind.REPLACE) {
            // The last one decides the target, so a repeat moves to the end.
            Key key = StoredKeys.of(edge, declared);
            Optional.ofNullable(into.remove(key)).ifPresent(earlier -> into.put(key, earlier));
        }
        into.merge(StoredKeys.of(edge, declared), edge, (stored, later) -> merge.upserted(stored, later, declared));
    }

    private Vertex stored(Vertex end) {
        return vertices.getOrDefault(StoredKeys.of(end), end);
    }
}
