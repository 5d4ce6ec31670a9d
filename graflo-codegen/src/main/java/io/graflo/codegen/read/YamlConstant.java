package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that is data.
 *
 * @param value a scalar's value, or lists and ordered maps of them
 * @param ambiguities the errors to report wherever text is a possible meaning, as for an unquoted {@code NO}
 */
public record YamlConstant(SourceSpan span, @Nullable Object value, List<Diagnostic> ambiguities) {}
