package io.graflo.codegen.flow;

import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.TransformStep;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What following fields needs to know of functions. Each call is asked about once, in the order in which they run. */
public interface FunctionTypes {
    /** What each target of the call receives; for a {@code dress}, its value field alone. */
    List<FieldValue> call(
            TransformStep.OnValues step, TransformStep.Call call, FunctionRef function, List<FieldValue> arguments);

    /** The new name for each name, which is empty where the call fails; or null if only a run can tell. */
    @Nullable
    Function<String, Optional<String>> keys(TransformStep.OnKeys step);
}
