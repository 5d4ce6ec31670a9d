package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import io.graflo.codegen.yaml.YamlNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A step: finds its kind, and reads its keys by that kind's form, whether they stand in a wrapper or beside it. */
final class StepShape implements ValueSyntax<YamlBlock> {
    private static final String TYPE = "type";

    /** A key that says of what kind a step is. */
    private record Sign(StepKind kind, YamlNode.Entry entry) {
        String written() {
            return quote(entry.name().equals(TYPE) ? "type: " + kind.word() : entry.name());
        }
    }

    @Override
    public String expected() {
        return "a step";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return node instanceof YamlNode.Mapping;
    }

    @Override
    public YamlBlock unreadable(YamlNode node) {
        return new BlockGrammar("step").unreadable(node);
    }

    @Override
    public YamlBlock convert(YamlNode node, String subject, NodeReader reader) {
        int errors = reader.errors();
        List<Sign> signs = new ArrayList<>();
        YamlNode.Mapping step = new YamlNode.Mapping(node.span(), unwrap((YamlNode.Mapping) node, signs, reader));
        if (reader.errors() > errors) {
            return unreadable(node);
        }
        List<Sign> markers = markers(step);
        if (signs.isEmpty() && reportUnknownKind(step, markers, reader)) {
            return unreadable(node);
        }
        Sign first = signs.isEmpty() ? markers.get(0) : signs.get(0);
        BlockGrammar form = first.kind().form;
        markers.stream()
                .filter(marker -> form.key(marker.entry().name()) == null)
                .forEach(signs::add);
        for (Sign other : signs) {
            boolean bothWrap = first.kind().wrappers.contains(first.entry().name())
                    && !other.entry().name().equals(TYPE);
            if (other.kind() != first.kind()
                    || (bothWrap && !other.entry().name().equals(first.entry().name()))) {
                reader.report(conflict(first, other));
                return unreadable(node);
            }
        }
        List<YamlNode.Entry> entries = step.entries().stream()
                .filter(entry -> !entry.value().isNull() || form.key(entry.name()) != null || !isStepKey(entry.name()))
                .toList();
        return new YamlBlockReader(form, new YamlNode.Mapping(node.span(), entries), reader).read();
    }

    /** The step's entries, with those of its wrapper in place of the wrapper, and without {@code type}. */
    private static List<YamlNode.Entry> unwrap(YamlNode.Mapping step, List<Sign> signs, NodeReader reader) {
        List<YamlNode.Entry> flat = new ArrayList<>();
        for (YamlNode.Entry entry : step.entries()) {
            Optional<StepKind> wraps =
                    kinds().filter(kind -> kind.wrappers.contains(entry.name())).findFirst();
            if (wraps.isEmpty()) {
                flat.add(entry);
            } else if (entry.repeated()) {
                reader.countError();
            } else if (!entry.value().isNull()) {
                signs.add(new Sign(wraps.get(), entry));
                if (reader.read(ValueSyntaxes.ANY_MAP, entry.value(), quote(entry.name()))
                        instanceof YamlNode.Mapping inner) {
                    flat.addAll(inner.entries());
                }
            }
        }
        for (YamlNode.Entry entry : flat) {
            if (entry.name().equals(TYPE) && !entry.value().isNull()) {
                ValueSyntax<SourceToken> words =
                        new ValueSyntaxes.Words(kinds().map(StepKind::word).toList());
                SourceToken word = reader.read(words, entry.value(), "'type' of this step");
                if (word != null) {
                    signs.add(new Sign(StepKind.valueOf(word.text().toUpperCase(Locale.ROOT)), entry));
                }
            }
        }
        flat.removeIf(entry -> entry.name().equals(TYPE));
        return flat;
    }

    private static List<Sign> markers(YamlNode.Mapping step) {
        return kinds().flatMap(kind -> step.entries().stream()
                        .filter(entry -> kind.markers.contains(entry.name())
                                && !entry.value().isNull())
                        // A map under 'from' is that of a vertex step, not the source of an edge.
                        .filter(entry -> !(entry.name().equals("from") && entry.value() instanceof YamlNode.Mapping))
                        .map(entry -> new Sign(kind, entry)))
                .toList();
    }

    /** Reports a step that has no marker, or a misspelled one that would have decided before those it has. */
    private static boolean reportUnknownKind(YamlNode.Mapping step, List<Sign> markers, NodeReader reader) {
        List<String> deciding = new ArrayList<>();
        kinds().forEach(kind -> deciding.addAll(kind.wrappers));
        kinds().takeWhile(kind -> markers.isEmpty() || kind != markers.get(0).kind())
                .forEach(kind -> deciding.addAll(kind.markers));
        String kindsHint = "a step has 'vertex', 'vertex_router', 'transform', 'descend' or 'edge'";
        int errors = reader.errors();
        for (YamlNode.Entry entry : step.entries()) {
            if (!isStepKey(entry.name())) {
                String near = didYouMean(entry.name(), deciding);
                BlockGrammar.Stray stray = TransformKeys.FORM.stray(entry.name());
                if (near != null || markers.isEmpty()) {
                    reader.report(new Diagnostic(
                                    DiagnosticCode.UNKNOWN_KEY,
                                    entry.key().span(),
                                    "unknown key " + quote(entry.name()) + " in this step")
                            .withHint(near != null ? near : stray != null ? stray.hint() : kindsHint));
                }
            }
        }
        if (markers.isEmpty() && reader.errors() == errors) {
            List<String> keys = step.entries().stream()
                    .filter(entry -> !entry.value().isNull())
                    .map(YamlNode.Entry::name)
                    .toList();
            String message =
                    keys.isEmpty() ? "this step is empty" : "a step with only " + allOf(keys) + " is of no kind";
            reader.report(new Diagnostic(DiagnosticCode.INVALID_STEP, step.span(), message).withHint(kindsHint));
        }
        return reader.errors() > errors;
    }

    private static Diagnostic conflict(Sign first, Sign other) {
        SourceSpan span = other.entry().key().span();
        Diagnostic diagnostic = first.kind() == other.kind()
                ? new Diagnostic(
                        DiagnosticCode.DUPLICATE_KEY,
                        span,
                        first.written() + " and " + other.written() + " are two spellings of one key")
                : new Diagnostic(
                        DiagnosticCode.INVALID_STEP,
                        span,
                        "a step is of one kind, but " + first.written() + " makes this "
                                + first.kind().phrase() + " and " + other.written() + " "
                                + other.kind().phrase());
        return diagnostic
                .withNote(first.entry().key().span(), first.written() + " is written here")
                .withHint(first.kind() == other.kind() ? "keep one of them" : "start each step with its own '- '");
    }

    private static boolean isStepKey(String name) {
        return kinds().anyMatch(kind -> kind.form.key(name) != null);
    }

    private static Stream<StepKind> kinds() {
        return Arrays.stream(StepKind.values());
    }
}
