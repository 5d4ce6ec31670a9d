package io.graflo.build.write;

import io.graflo.runtime.value.Values;
import java.io.Serial;

/** A row's cursor has no order that we know. Whoever knows the row's place stops the run. */
public final class UnorderedCursorException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    UnorderedCursorException(String column, Object value) {
        super("the cursor '" + column + "' is " + Values.describe(value)
                + ", which spells no number and no ISO date or time, so its order is unknown; convert it in the pipeline"
                + " with parse_date of graflo.text, or declare the column STRING if it sorts as text");
    }
}
