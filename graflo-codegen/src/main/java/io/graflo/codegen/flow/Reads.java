package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.diagnostic.Wording;
import io.graflo.codegen.model.Token;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads fields of a view, and reports those that nothing provides. */
final class Reads {
    /** How far down to look for a field that is read at the wrong level. */
    private static final int MAX_DEPTH = 3;

    private final boolean declared;
    private final Diagnostics diagnostics;

    /** Without a declared input, a missing field is only a warning. */
    Reads(boolean declared, Diagnostics diagnostics) {
        this.declared = declared;
        this.diagnostics = diagnostics;
    }

    /** What the field holds. If it is missing, that is reported and nothing is known, so that no error follows. */
    Value read(View view, Token field) {
        return orReport(view.get(field.text()), view, field);
    }

    /** As {@link #read}, for a step that takes a bare item in place of a missing field. */
    Value readOrBare(View view, Token field) {
        Value value = view.get(field.text());
        return orReport(value != null ? value : view.bare(), view, field);
    }

    /** As {@link #read}, for a field that is compared with texts. */
    void readText(View view, Token field, String key) {
        Value value = read(view, field);
        if (!value.type().or(value.leftover()).mayBeAnyOf(EnumSet.of(Sort.TEXT))) {
            diagnostics.report(
                    Code.DOUBTFUL_TYPE,
                    field.span(),
                    "field '" + field.text() + "' holds " + value.type().describe() + ", but '" + key
                            + "' matches only text");
        }
    }

    Value orReport(@Nullable Value value, View view, Token field) {
        if (value != null) {
            return value;
        }
        String name = field.text();
        String message = view.renamed(name) != null || view.excluded(name) != null
                ? "field " + Wording.quote(name) + " is read after it was "
                        + (view.renamed(name) != null ? "renamed" : "excluded")
                : "nothing provides a field " + Wording.quote(name) + " here";
        diagnostics.report(explain(
                new Diagnostic(declared ? Code.UNKNOWN_FIELD : Code.FIELD_GONE, field.span(), message), view, name));
        return Value.ANY;
    }

    boolean isDeclared() {
        return declared;
    }

    /** Adds where a missing field went, or which one was probably meant. */
    static Diagnostic explain(Diagnostic diagnostic, View view, String name) {
        Token renamed = view.renamed(name);
        if (renamed != null) {
            return diagnostic
                    .withNote(renamed.span(), "'" + name + "' becomes '" + renamed.text() + "' here")
                    .withHint("read '" + renamed.text() + "' instead");
        }
        Span excluded = view.excluded(name);
        if (excluded != null) {
            return diagnostic.withNote(excluded, "it is excluded here");
        }
        for (View outer = view.parent(); outer != null; outer = outer.parent()) {
            if (outer.names().contains(name)) {
                return diagnostic.withHint(
                        "'" + name + "' is a field of an enclosing level, and an item has only its own fields");
            }
        }
        for (String field : view.names()) {
            String path =
                    pathTo(name, field, Objects.requireNonNull(view.get(field)).type(), 1);
            if (path != null) {
                return diagnostic.withHint(
                        "'" + name + "' is a field inside '" + path + "'; read it in a descend step");
            }
        }
        return diagnostic.withHint(Wording.nearOrAll(name, view.names(), "the fields here are"));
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
