package io.graflo.codegen.flow;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TableModel;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows the fields of one dataset's pipeline. A field that nothing provides is a warning. */
public final class RowFlow {
    private final FunctionTypes functions;
    private final Diagnostics diagnostics;
    private final FieldReadChecker reads;
    private KnownFields view;

    /** The last {@code flatten}, while no step since can have made a map. */
    private RowStep.@Nullable Flatten flattened;

    /** For records of that type, or with null for records with any fields. */
    public RowFlow(@Nullable ValueType input, FunctionTypes functions, Diagnostics diagnostics) {
        this.functions = functions;
        this.diagnostics = diagnostics;
        this.reads = new FieldReadChecker(false, DiagnosticCode.FIELD_GONE, diagnostics);
        this.view = input == null ? anyRow() : new KnownFields(new FieldValue(input, null), null);
    }

    /** Follows the steps, and then reads the columns that the table names. */
    public void follow(List<RowStep> steps, TableModel table) {
        steps.forEach(this::apply);
        table.declared().forEach(column -> reads.read(view, column));
        if (table.declared().isEmpty() && !table.output().columns().lowercase()) {
            table.writeColumns().values().forEach(columns -> columns.forEach(column -> reads.read(view, column)));
        }
    }

    private static KnownFields anyRow() {
        return new KnownFields(new FieldValue(ValueType.of(ValueKind.MAP), null), null);
    }

    private void apply(RowStep step) {
        if (step instanceof RowStep.Transforms run) {
            run.steps().forEach(new TransformFlow(view, reads, functions, diagnostics)::apply);
            flattened = null;
        } else if (step instanceof RowStep.Keep keep) {
            keep.fields().forEach(field -> reads.read(view, field));
        } else if (step instanceof RowStep.Exclude exclude) {
            exclude.paths().forEach(this::read);
            for (RowPath path : exclude.paths()) {
                String field = path.field();
                if (field != null && path.segments().size() == 1) {
                    view.exclude(field, path.written().span());
                }
            }
        } else if (step instanceof RowStep.Pluck pluck) {
            read(pluck.path());
            KnownFields element = anyRow();
            pluck.members().forEach(member -> element.put(member.name().text(), read(member.path())));
            view = element;
            flattened = null;
        } else if (step instanceof RowStep.Flatten flatten) {
            view.flatten(flatten.separator());
            flattened = flatten;
        } else if (step instanceof RowStep.Batch) {
            view = anyRow();
            flattened = null;
        }
    }

    private FieldValue read(RowPath path) {
        String field = path.field();
        List<RowPath.Segment> segments = path.segments();
        if (field == null) {
            return FieldValue.ANY;
        } else if (flattened != null && segments.size() > 1 && segments.get(1) instanceof RowPath.Name) {
            String joined = segments.stream()
                    .takeWhile(RowPath.Name.class::isInstance)
                    .map(segment -> ((RowPath.Name) segment).text())
                    .collect(Collectors.joining(flattened.separator()));
            diagnostics.report(new Diagnostic(
                            DiagnosticCode.FIELD_GONE,
                            path.written().span(),
                            "the path " + quote(path.written().text()) + " leads into a map that is already flattened")
                    .withNote(flattened.place().span(), "it is flattened here")
                    .withHint("move this step before that one, or name the field " + quote(joined)));
            return FieldValue.ANY;
        }
        FieldValue value =
                reads.read(view, new SourceToken(field, path.written().span()));
        return segments.size() == 1 ? value : FieldValue.ANY;
    }
}
