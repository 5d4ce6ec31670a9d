package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.Descend;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.Level;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
import java.util.ArrayList;
import java.util.List;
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
        Reads reads = Reads.ofResource(input != null, diagnostics);
        resource.types().forEach(new TransformFlow(view, reads, functions, diagnostics)::apply);
        view.clearComputed();
        follow(resource.pipeline(), view, reads);
        edges.checkInferred(resource, view);
        if (input != null) {
            edges.checkIdentities(resource, view);
        }
    }

    private void follow(Level level, View view, Reads reads) {
        view.markArrival();
        TransformFlow transforms = new TransformFlow(view, reads, functions, diagnostics);
        List<View> inner = new ArrayList<>();
        level.inWrittenOrder(transforms::apply, descend -> inner.add(enter(descend, view, reads)));
        for (int i = 0; i < inner.size(); i++) {
            follow(level.descends().get(i).level(), inner.get(i), reads);
        }
        new VertexFlow(view, reads, mentions, diagnostics).check(level);
        new SharedFields(view, mentions, diagnostics).check(level.vertices());
        edges.check(level, view, reads);
    }

    private static View enter(Descend descend, View view, Reads reads) {
        Token key = descend.key();
        if (key == null) {
            return descend.anyKey() ? view.descend(Value.ANY) : view.descend();
        }
        Value value = reads.orReport(view.getFromBelow(key.text()), view, key);
        return view.descend(value);
    }
}
