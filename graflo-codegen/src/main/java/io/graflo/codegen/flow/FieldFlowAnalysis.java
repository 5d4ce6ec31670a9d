package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.DescendStep;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks resources in the order in which their steps run. */
public final class FieldFlowAnalysis {
    private final ReadNames mentions;
    private final FunctionTypes functions;
    private final Diagnostics diagnostics;
    private final EdgeFlow edges;

    /** For the resources of a manifest with that schema, if it has one. */
    public FieldFlowAnalysis(
            @Nullable GraphModel graph, ReadNames mentions, FunctionTypes functions, Diagnostics diagnostics) {
        this.mentions = mentions;
        this.functions = functions;
        this.diagnostics = diagnostics;
        this.edges = new EdgeFlow(graph, mentions, diagnostics);
    }

    /** Follows the fields of a resource whose records have that type, or with null may have any fields. */
    public void follow(ResourceModel resource, @Nullable ValueType input) {
        KnownFields view =
                new KnownFields(new FieldValue(input != null ? input : ValueType.of(ValueKind.MAP), null), null);
        FieldReadChecker reads = new FieldReadChecker(input != null, DiagnosticCode.UNKNOWN_FIELD, diagnostics);
        resource.types().forEach(new TransformFlow(view, reads, functions, diagnostics)::apply);
        view.clearComputed();
        follow(resource.pipeline(), view, reads);
        edges.checkInferred(resource, view);
        if (input != null) {
            edges.checkIdentities(resource, view);
        }
    }

    private void follow(PipelineLevel level, KnownFields view, FieldReadChecker reads) {
        view.markArrival();
        TransformFlow transforms = new TransformFlow(view, reads, functions, diagnostics);
        List<KnownFields> inner = new ArrayList<>();
        level.inWrittenOrder(transforms::apply, descend -> inner.add(enter(descend, view, reads)));
        for (int i = 0; i < inner.size(); i++) {
            follow(level.descends().get(i).level(), inner.get(i), reads);
        }
        new VertexFlow(view, reads, mentions, diagnostics).check(level);
        new SharedFields(view, mentions, diagnostics).check(level.vertices());
        edges.check(level, view, reads);
    }

    private static KnownFields enter(DescendStep descend, KnownFields view, FieldReadChecker reads) {
        SourceToken key = descend.key();
        if (key == null) {
            return descend.anyKey() ? view.descend(FieldValue.ANY) : view.descend();
        }
        FieldValue value = reads.orReport(view.getFromBelow(key.text()), view, key);
        return view.descend(value);
    }
}
