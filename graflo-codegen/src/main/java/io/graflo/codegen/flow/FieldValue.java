package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Convert;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds at one point of a pipeline.
 *
 * @param type what the step that last wrote it gives, or the input if none did
 * @param leftover what it holds if that step was skipped for a missing input
 * @param origin where {@code type} comes from, or null if from no one place
 */
public record FieldValue(
        ValueType type, ValueType leftover, @Nullable Origin origin) {
    /** Nothing is known. */
    public static final FieldValue ANY = new FieldValue(ValueType.ANY, ValueType.NONE, null);

    /** A value from that place. */
    public FieldValue(ValueType type, @Nullable Origin origin) {
        this(type, ValueType.NONE, origin);
    }

    /** The finding that this value can never reach what it feeds, which is a shipped function or a property if lenient. */
    public Diagnostic mismatch(SourceSpan span, String message, boolean lenient) {
        DiagnosticCode code = lenient && origin != null && origin.shipped()
                ? DiagnosticCode.DOUBTFUL_TYPE
                : DiagnosticCode.TYPE_MISMATCH;
        Diagnostic diagnostic = new Diagnostic(code, span, message);
        return origin == null
                ? diagnostic
                : diagnostic.withNote(origin.span(), origin.note()).withHint(origin.hint());
    }

    /** The finding that this value, which that field holds, can never be converted for a property. */
    Diagnostic mismatch(SourceSpan span, String field, String subject, Property property) {
        String wanted = property.type() + (property.itemType() == null ? "" : " of " + property.itemType());
        return mismatch(
                span, "field '" + field + "' holds " + type.describe() + ", but " + subject + " is " + wanted, true);
    }

    /** The warning that this value is an enum with no constant that converts for a property; or else null. */
    @Nullable
    Diagnostic enumMismatch(SourceSpan span, String field, String subject, Property property) {
        JavaClass source = type.javaClass();
        if (source == null
                || source.constants().isEmpty()
                || !source.constants().stream()
                        .allMatch(name -> Convert.to(property.type(), property.itemType(), name) instanceof Invalid)) {
            return null;
        }
        Diagnostic warning = new Diagnostic(
                DiagnosticCode.DOUBTFUL_TYPE,
                span,
                "field '" + field + "' holds the name of a constant of "
                        + source.name().simpleName() + ", but " + subject + " is " + property.type());
        return (origin == null ? warning : warning.withNote(origin.span(), origin.note()))
                .withHint("none of the names converts; make the property a STRING");
    }

    /** This value or the other. It counts as a shipped function's if one is, so that doubt gives only a warning. */
    FieldValue or(FieldValue other) {
        Origin either = origin != null && origin.shipped() ? origin : other.origin;
        return new FieldValue(type.or(other.type), leftover.or(other.leftover), either);
    }

    /**
     * The call or declaration that gives a value its type.
     *
     * @param shipped whether it is a call of a shipped function
     * @param hint what to change there if the type is not the one wanted
     */
    public record Origin(
            SourceSpan span,
            String note,
            boolean shipped,
            @Nullable String hint) {}
}
