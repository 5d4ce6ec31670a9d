package io.graflo.runtime.cast;

import io.graflo.runtime.Failure;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.KeyTransform;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a failure says about the step or call where it happened.
 *
 * @param kind what a failure here is; {@link Failure.Kind#DOCUMENT} rejects the record
 * @param inputs the fields that it reads
 * @param targets the fields that it writes
 */
public record Step(
        Failure.Kind kind, String resource, String place, String label, List<String> inputs, List<String> targets) {

    /**
     * Records that the call failed on these fields, and returns what its targets then hold.
     *
     * @param problem an {@link Invalid} or an exception
     */
    public Object fail(Cast cast, Object problem, @Nullable Object... fields) {
        record(cast, failure(kind, inputs, fields, problem));
        return Fields.FAILED;
    }

    /** Rejects the record, under {@code fail_fast}, because one of these fields is missing. */
    public RecordRejectedException missing(@Nullable Object... fields) {
        int index = Arrays.asList(fields).indexOf(Fields.MISSING);
        List<String> absent = inputs.isEmpty() ? List.of() : List.of(inputs.get(index));
        Invalid problem =
                new Invalid(inputs.isEmpty() ? "the item is a map, not a bare value" : "the field is missing");
        return new RecordRejectedException(failure(Failure.Kind.DOCUMENT, absent, new Object[0], problem));
    }

    /** The field as a value of that type, or failed if it does not convert. A missing field stays so. */
    public @Nullable Object convert(
            PropertyType type, @Nullable PropertyType itemType, @Nullable Object field, Cast cast) {
        Object converted = field == Fields.MISSING ? field : Convert.to(type, itemType, field);
        return converted instanceof Invalid problem ? fail(cast, problem, field) : converted;
    }

    /** The view under the names that the transform gives it, or as it was if that fails. */
    public Map<String, ?> renameKeys(KeyTransform transform, Map<String, ?> view, Cast cast) {
        Object result = transform.apply(view);
        if (result instanceof KeyTransform.Refusal refusal) {
            record(cast, failure(kind, List.of(refusal.field()), new Object[0], refusal.problem()));
            return view;
        }
        return Views.of(result);
    }

    /** The relation that the field names, or null if it is empty. A value that is no text rejects the record. */
    public @Nullable String relation(@Nullable Object field) {
        if (field instanceof String text) {
            return text.isEmpty() ? null : text;
        } else if (Fields.valueOf(field) == null) {
            return null;
        }
        throw reject("a relation must be text", field);
    }

    /** Rejects the record if one of these fields, which are the step's inputs, is not empty. */
    public void requireEmpty(String cause, @Nullable Object... fields) {
        for (int i = 0; i < fields.length; i++) {
            if (!Values.isEmpty(Fields.valueOf(fields[i]))) {
                @Nullable Object[] filled = {fields[i]};
                throw new RecordRejectedException(
                        failure(Failure.Kind.DOCUMENT, List.of(inputs.get(i)), filled, new Invalid(cause)));
            }
        }
    }

    /** The exception that rejects the record for that cause, which lies in these fields, if any. */
    public RecordRejectedException reject(String cause, @Nullable Object... fields) {
        List<String> named = fields.length == 0 ? List.of() : inputs;
        return new RecordRejectedException(failure(Failure.Kind.DOCUMENT, named, fields, new Invalid(cause)));
    }

    private void record(Cast cast, Failure failure) {
        if (kind == Failure.Kind.DOCUMENT) {
            throw new RecordRejectedException(failure);
        }
        cast.fail(failure);
    }

    private Failure failure(Failure.Kind severity, List<String> names, @Nullable Object[] fields, Object problem) {
        if (problem instanceof RecordRejectedException rejection) {
            // It was thrown by this class, inside the try block that guards a function.
            throw rejection;
        } else if (problem instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        for (int i = 0; i < fields.length; i++) {
            fields[i] = Values.normalize(Fields.valueOf(fields[i]));
        }
        return new Failure(
                severity,
                resource,
                place,
                label,
                List.of(),
                names,
                Arrays.asList(fields),
                severity == Failure.Kind.DOCUMENT ? List.of() : targets,
                problem instanceof Invalid invalid ? invalid.cause() : problem.toString(),
                problem instanceof Throwable thrown ? thrown : null);
    }
}
