package io.graflo.codegen.read;

import io.graflo.codegen.read.StepGrammar.DescendKeys;
import io.graflo.codegen.read.StepGrammar.EdgeStepKeys;
import io.graflo.codegen.read.StepGrammar.RouterKeys;
import io.graflo.codegen.read.StepGrammar.VertexStepKeys;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import java.util.List;
import java.util.Locale;

/** The kinds of step, in the order in which their markers decide. */
@SuppressWarnings("ImmutableEnumChecker") // Forms and these lists do not change once they are made.
enum StepKind {
    VERTEX(VertexStepKeys.FORM, List.of(), List.of("vertex")),
    VERTEX_ROUTER(RouterKeys.FORM, List.of("vertex_router"), List.of("type_field")),
    TRANSFORM(TransformKeys.FORM, List.of("transform"), List.of("rename", "call", "set")),
    DESCEND(DescendKeys.FORM, List.of("descend"), List.of("pipeline", "apply", "key", "any_key")),
    EDGE(
            EdgeStepKeys.FORM,
            List.of("edge", "create_edge"),
            List.of(
                    "from",
                    "source",
                    "to",
                    "target",
                    "source_role",
                    "source_type_field",
                    "target_role",
                    "target_type_field",
                    "links"));

    final BlockGrammar form;

    /** The keys under which the step's own keys may stand. */
    final List<String> wrappers;

    /** The keys that show the kind when nothing states it. */
    final List<String> markers;

    StepKind(BlockGrammar form, List<String> wrappers, List<String> markers) {
        this.form = form;
        this.wrappers = wrappers;
        this.markers = markers;
    }

    /** The value of {@code type} that states the kind. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Such as {@code an edge step}. */
    String phrase() {
        return (this == EDGE ? "an " : "a ") + form.noun();
    }
}
