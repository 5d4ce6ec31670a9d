package io.graflo.runtime;

import io.graflo.runtime.value.Values;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong with one record. {@link #toString} says all of it in one line.
 *
 * @param step the step, such as {@code step 2 in lines}
 * @param label the named transform, {@code module.foo} or {@code type.property}
 * @param path the keys and list indexes from the record down to the item at fault
 * @param fields the fields that were read
 * @param values their values, in the same order
 * @param nulledFields the fields or properties that became null
 * @param cause what was wrong with the values
 * @param exception what a function threw, if it threw
 */
public record Failure(
        Kind kind,
        String resource,
        String step,
        String label,
        List<Object> path,
        List<String> fields,
        List<@Nullable Object> values,
        List<String> nulledFields,
        String cause,
        @Nullable Throwable exception)
        implements Serializable {

    /** The rejection of a record as a whole, for which no field is at fault. */
    public static Failure rejection(String resource, String step, String label, String cause) {
        return new Failure(
                Kind.DOCUMENT, resource, step, label, List.of(), List.of(), List.of(), List.of(), cause, null);
    }

    /** The same failure, with other details of what went wrong. */
    public Failure withDetails(List<@Nullable Object> shown, String reason, @Nullable Throwable thrown) {
        return new Failure(kind, resource, step, label, path, fields, shown, nulledFields, reason, thrown);
    }

    /** What failed. */
    public enum Kind {
        /** The whole record was rejected. */
        DOCUMENT,
        /** A call failed, and the record went on. */
        TRANSFORM,
        /** A value did not fit its property's type, and the record went on. */
        CONVERSION,
        /** An end of an edge matches no stored vertex, and the rest of the record went on. */
        LOOKUP,
        /** An exclusive edge would give its source a second target, and the rest of the record went on. */
        EXCLUSIVE
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        text.append("resource '").append(resource).append("', ").append(step);
        text.append(" (").append(label).append(')');
        if (!path.isEmpty()) {
            text.append(", at $");
            path.forEach(part -> text.append(part instanceof Integer ? "[" + part + "]" : "." + part));
        }
        for (int i = 0; i < fields.size(); i++) {
            text.append(i == 0 ? ": " : ", ")
                    .append("field '")
                    .append(fields.get(i))
                    .append('\'');
            if (i < values.size()) {
                text.append(" = ").append(Values.describe(values.get(i)));
            }
        }
        return text.append(": ").append(cause).toString();
    }
}
