package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.Descend;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.Level;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
import org.jspecify.annotations.Nullable;

/** Walks resources in the order in which their steps run. */
public final class Flow {
    private final Mentions mentions;
    private final Functions functions;
    private final Diagnostics diagnostics;
    private final EdgeFlow edges;

    /** For the resources of a manifest with that schema, if it has one. */
    public Flow(@Nullable GraphModel graph, Mentions mentions, Functions functions, Diagnostics diagnostics) {
        this.mentions = mentions;
        this.functions = functions;
        this.diagnostics = diagnostics;
        this.edges = new EdgeFlow(graph, mentions, diagnostics);
    }

    /** Follows the fields of a resource whose records have that type, or with null may have any fields. */
    public void follow(ResourceModel resource, @Nullable ValueType input) {
        View view = new View(new Value(input != null ? input : ValueType.of(Sort.MAP), null), null);
        Reads reads = new Reads(input != null, diagnostics);
        resource.types().forEach(new TransformFlow(view, reads, functions, diagnostics)::apply);
        view.clearComputed();
        follow(resource.pipeline(), view, reads);
        edges.checkInferred(resource, view);
    }

    private void follow(Level level, View view, Reads reads) {
        for (Descend descend : level.descends()) {
            Token key = descend.key();
            View inner = key != null
                    ? view.descend(reads.read(view, key))
                    : descend.anyKey() ? view.descend(Value.ANY) : view.descend();
            follow(descend.level(), inner, reads);
        }
        level.transforms().forEach(new TransformFlow(view, reads, functions, diagnostics)::apply);
        new VertexFlow(view, reads, mentions, diagnostics).check(level);
        edges.check(level, view, reads);
    }
}
