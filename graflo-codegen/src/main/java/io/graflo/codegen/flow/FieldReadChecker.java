package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.SourceToken;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads fields of a view, and reports those that nothing provides.
 *
 * @param declared whether the input is
 * @param missing the code for such a field
 */
record FieldReadChecker(boolean declared, DiagnosticCode missing, Diagnostics diagnostics) {
    /** How far down to look for a field that is read at the wrong level. */
    private static final int MAX_DEPTH = 3;

    /** What the field holds. If it is missing, that is reported and nothing is known, so that no error follows. */
    FieldValue read(KnownFields view, SourceToken field) {
        return orReport(view.get(field.text()), view, field);
    }

    /** As {@link #read}, for a step that takes a bare item in place of a missing field. */
    FieldValue readOrBare(KnownFields view, SourceToken field) {
        FieldValue value = view.get(field.text());
        boolean own = !(FieldPath.of(field.text()) instanceof FieldPath.Outer);
        return orReport(value == null && own ? view.bare() : value, view, field);
    }

    /** As {@link #read}, for a field that is compared with texts. */
    void readText(KnownFields view, SourceToken field, String key) {
        FieldValue value = read(view, field);
        if (!value.type().or(value.leftover()).mayBeAnyOf(EnumSet.of(ValueKind.TEXT))) {
            diagnostics.report(
                    DiagnosticCode.DOUBTFUL_TYPE,
                    field.span(),
                    "field '" + field.text() + "' holds " + value.type().describe() + ", but '" + key
                            + "' matches only text");
        }
    }

    FieldValue orReport(@Nullable FieldValue value, KnownFields view, SourceToken field) {
        if (value != null) {
            return value;
        }
        String name = field.text();
        if (FieldPath.of(name) instanceof FieldPath.Outer path && view.start(path) == null) {
            diagnostics.report(
                    DiagnosticCode.INVALID_PATH,
                    field.span(),
                    "the path " + MessageText.quote(name) + " leads above the record",
                    "write " + MessageText.quote((view.parent() == null ? "" : "$.") + path.name())
                            + " for a field of the record");
            return FieldValue.ANY;
        }
        String message = view.renamed(name) != null || view.excluded(name) != null
                ? "field " + MessageText.quote(name) + " is read after it was "
                        + (view.renamed(name) != null ? "renamed" : "excluded")
                : "nothing provides a field " + MessageText.quote(name) + " here";
        diagnostics.report(explain(new Diagnostic(missing, field.span(), message), view, name));
        return FieldValue.ANY;
    }

    /** Adds where a missing field went, or which one was probably meant. */
    static Diagnostic explain(Diagnostic diagnostic, KnownFields view, String name) {
        SourceToken renamed = view.renamed(name);
        if (renamed != null) {
            return diagnostic
                    .withNote(renamed.span(), "'" + name + "' becomes '" + renamed.text() + "' here")
                    .withHint("read '" + renamed.text() + "' instead");
        }
        SourceSpan excluded = view.excluded(name);
        if (excluded != null) {
            return diagnostic.withNote(excluded, "it is excluded here");
        }
        FieldPath written = FieldPath.of(name);
        if (written instanceof FieldPath.Outer outer) {
            Set<String> names = Objects.requireNonNull(view.start(outer)).names();
            return FieldPath.of(outer.name()) == null
                    ? diagnostic.withHint(MessageText.nearOrAll(outer.name(), names, "the fields there are"))
                    : explain(diagnostic, Objects.requireNonNull(view.start(outer)), outer.name());
        } else if (written instanceof FieldPath.Inner inner && view.names().contains(inner.field())) {
            return diagnostic.withHint(whereItEnds(
                    inner, Objects.requireNonNull(view.get(inner.field())).type()));
        } else if (written instanceof FieldPath.Inner inner
                && NameSuggestions.nearest(name, view.names()).isEmpty()) {
            return explain(diagnostic, view, inner.field());
        }
        String up = "../";
        for (KnownFields outer = view.parent(); outer != null; outer = outer.parent(), up += "../") {
            if (outer.names().contains(name)) {
                return diagnostic.withHint(
                        "'" + name + "' is a field of an enclosing level, which is read as '" + up + name + "'");
            }
        }
        for (String field : view.names()) {
            String path =
                    pathTo(name, field, Objects.requireNonNull(view.get(field)).type(), 1);
            if (path != null) {
                return diagnostic.withHint("'" + name + "' is a field inside '" + path + "'; "
                        + (view.get(path + "." + name) != null
                                ? "read '" + path + "." + name + "'"
                                : "read it in a descend step"));
            }
        }
        return diagnostic.withHint(MessageText.nearOrAll(name, view.names(), "the fields here are"));
    }

    /** Says which part of a path has nothing to read. */
    private static @Nullable String whereItEnds(FieldPath.Inner path, ValueType field) {
        ValueType type = field;
        String reached = path.field();
        for (RowPath.Segment segment : path.below()) {
            ValueType next = type.at(segment);
            String part = segment instanceof RowPath.Name key ? key.text() : null;
            if (next == null && part != null && type.fields() != null) {
                return MessageText.nearOrAll(
                        part, type.fields().get().keySet(), "the fields of " + MessageText.quote(reached) + " are");
            } else if (next == null) {
                return MessageText.quote(reached) + " holds " + type.describe()
                        + (type.mayBe(ValueKind.LIST)
                                ? "; read its items in a descend step, or one as " + MessageText.quote(reached + "[0]")
                                : "");
            }
            type = next;
            reached += segment instanceof RowPath.Index index ? "[" + index.position() + "]" : "." + part;
        }
        return null;
    }

    private static @Nullable String pathTo(String name, String path, ValueType type, int depth) {
        Supplier<Map<String, ValueType>> inner = type.unpacked().fields();
        if (inner == null || depth > MAX_DEPTH) {
            return null;
        }
        Map<String, ValueType> fields = inner.get();
        return fields.containsKey(name)
                ? path
                : fields.entrySet().stream()
                        .map(field -> pathTo(name, path + "." + field.getKey(), field.getValue(), depth + 1))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
