package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.count;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.read.TransformGrammar.CallKeys.STRATEGY;
import static io.graflo.codegen.read.TransformGrammar.CallKeys.USE;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.DRESS;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.FOO;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.INPUT;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.INPUT_GROUPS;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.KEYS;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.MODULE;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.OUTPUT;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.OUTPUT_GROUPS;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.PARAMS;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.SPREAD;
import static io.graflo.codegen.read.TransformGrammar.FunctionKeys.TARGET;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.TransformGrammar.DressKeys;
import io.graflo.codegen.read.TransformGrammar.NamedTransformKeys;
import io.graflo.codegen.read.TransformGrammar.SelectionKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules on which keys of a call go together. They are checked in stages, each of which assumes the one before, so
 * that one mistake gives one error.
 */
final class CallRules {
    /** The keys that only a call on values has. */
    static final List<BlockKey<?>> VALUE_KEYS = List.of(INPUT, OUTPUT, INPUT_GROUPS, OUTPUT_GROUPS, DRESS);

    private final YamlBlock call;
    private final YamlBlock own;
    private final SourceSpan span;
    private final Where where;
    private final ErrorReporter findings;
    private final String strategy;

    private enum Where {
        /** In {@code transforms}, where a step may still supply what is absent. */
        ENTRY,
        TOP_LEVEL,
        DESCEND
    }

    private CallRules(YamlBlock call, YamlBlock own, SourceSpan span, Where where, ErrorReporter findings) {
        this.call = call;
        this.own = own;
        this.span = span;
        this.where = where;
        this.findings = findings;
        this.strategy = call.text(STRATEGY, "single");
    }

    static CallRules ofEntry(YamlBlock entry, ErrorReporter findings) {
        return new CallRules(entry, entry, entry.span(), Where.ENTRY, findings);
    }

    /** The rules for a merged call, of which the step itself writes {@code own}. */
    static CallRules ofStep(YamlBlock merged, YamlBlock own, SourceSpan span, boolean nested, ErrorReporter findings) {
        return new CallRules(merged, own, span, nested ? Where.DESCEND : Where.TOP_LEVEL, findings);
    }

    static boolean isOnKeys(YamlBlock call) {
        return "keys".equals(call.text(TARGET));
    }

    static String mode(YamlBlock keys) {
        return keys.isShorthand() ? "include" : keys.text(SelectionKeys.MODE, "all");
    }

    /** Whether the call keeps all rules; what it breaks is reported. */
    boolean hold() {
        int errors = findings.errors();
        checkFunction();
        checkSelection();
        List<Runnable> stages = isOnKeys(call)
                ? List.of(this::checkOnKeys)
                : List.of(this::checkExclusions, this::checkInputs, this::checkCounts, this::checkTargets);
        int before = findings.errors();
        for (int i = 0; i < stages.size() && findings.errors() == before; i++) {
            stages.get(i).run();
        }
        return findings.errors() == errors;
    }

    /** The calls that a step on values makes. */
    List<TransformStep.Call> calls() {
        List<SourceToken> input = call.list(INPUT);
        List<SourceToken> output = call.list(OUTPUT);
        if (call.has(DRESS)) {
            return List.of(new TransformStep.Call(input, false, dressFields(), true));
        } else if (!call.has(INPUT_GROUPS) && !strategy.equals("each")) {
            return List.of(
                    new TransformStep.Call(input, strategy.equals("all"), output.isEmpty() ? input : output, false));
        }
        List<List<SourceToken>> inputs = call.has(INPUT_GROUPS) ? call.list(INPUT_GROUPS) : singly(input);
        List<List<SourceToken>> targets =
                call.has(OUTPUT_GROUPS) ? call.list(OUTPUT_GROUPS) : output.isEmpty() ? inputs : singly(output);
        return IntStream.range(0, inputs.size())
                .mapToObj(i -> new TransformStep.Call(inputs.get(i), false, targets.get(i), false))
                .toList();
    }

    private static List<List<SourceToken>> singly(List<SourceToken> fields) {
        return fields.stream().map(List::of).toList();
    }

    private List<SourceToken> dressFields() {
        return List.of(
                call.block(DRESS).require(DressKeys.KEY), call.block(DRESS).require(DressKeys.VALUE));
    }

    private void checkFunction() {
        if (call.has(MODULE) != call.has(FOO)) {
            BlockKey<SourceToken> written = call.has(MODULE) ? MODULE : FOO;
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    call.key(written).span(),
                    quote(written.name() + ": " + call.text(written)) + " needs "
                            + (call.has(MODULE)
                                    ? "'foo', the name of the function"
                                    : "'module', where the function is found"));
        } else if (!call.has(FOO) && !call.has(DRESS) && !isOnKeys(call)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    span,
                    where == Where.ENTRY
                            ? "transform " + quote(call.text(NamedTransformKeys.NAME, ""))
                                    + " needs 'module' and 'foo', or 'dress'"
                            : "this call needs 'module' and 'foo', or 'use', or 'dress'",
                    "to move a field without a function, use 'rename'");
        } else if (!call.has(FOO)) {
            Stream.<BlockKey<?>>of(STRATEGY, PARAMS, TARGET)
                    .filter(key -> call.has(key)
                            && (key.equals(PARAMS)
                                    ? !call.list(PARAMS).isEmpty()
                                    : !key.equals(TARGET) || isOnKeys(call)))
                    .forEach(key -> invalid(
                            written(key) + " needs a function, and this call has no 'module' and 'foo'", null, key));
        }
    }

    private void checkSelection() {
        YamlBlock keys = call.get(KEYS);
        if (keys == null) {
            return;
        }
        boolean all = mode(keys).equals("all");
        if (where != Where.ENTRY && !isOnKeys(call)) {
            invalid(
                    "'keys' selects the fields for 'target: keys', but the target of this call is 'values'",
                    null,
                    KEYS);
        } else if (all && !keys.list(SelectionKeys.FIELDS).isEmpty()) {
            findings.report(
                    DiagnosticCode.INVALID_CALL,
                    keys.key(SelectionKeys.FIELDS).span(),
                    "'keys' has 'names', but its 'mode' is 'all'",
                    "write 'mode: include' or 'mode: exclude'");
        } else if (!all && keys.list(SelectionKeys.FIELDS).isEmpty()) {
            findings.report(
                    DiagnosticCode.INVALID_CALL,
                    keys.has(SelectionKeys.MODE) ? keys.valueSpan(SelectionKeys.MODE) : keys.span(),
                    "'keys' with mode " + quote(mode(keys)) + " needs at least one field in 'names'");
        }
    }

    private void checkOnKeys() {
        String hint = "it calls the function on the name of each field; select fields with 'keys'";
        if (call.has(FOO) || !call.has(DRESS)) {
            VALUE_KEYS.forEach(key -> exclude(TARGET, key, hint));
            exclude(TARGET, STRATEGY, hint);
        }
        if (call.isFalse(SPREAD)) {
            exclude(TARGET, SPREAD, null);
        }
    }

    private void checkExclusions() {
        if (strategy.equals("all")) {
            Stream.of(INPUT, INPUT_GROUPS, DRESS)
                    .forEach(key -> exclude(STRATEGY, key, "'strategy: all' passes the whole record as one argument"));
        } else if (call.has(INPUT) && call.has(INPUT_GROUPS)) {
            exclude(INPUT, INPUT_GROUPS, "'input' makes one call, and 'input_groups' one for each group");
        } else {
            if (strategy.equals("each")) {
                exclude(STRATEGY, INPUT_GROUPS, "'input_groups' already makes one call for each group");
            }
            exclude(DRESS, INPUT_GROUPS, "write one step for each field to dress");
            exclude(OUTPUT, OUTPUT_GROUPS, null);
            if (call.isFalse(SPREAD)) {
                exclude(DRESS, SPREAD, "'dress' always stores the value whole");
            }
        }
    }

    private void checkInputs() {
        for (BlockKey<List<List<SourceToken>>> key : List.of(INPUT_GROUPS, OUTPUT_GROUPS)) {
            if (call.list(key).stream().anyMatch(List::isEmpty)) {
                invalid(quote(key.name()) + " has an empty group", null, key);
            }
        }
        if (where == Where.ENTRY || call.has(INPUT_GROUPS)) {
            return;
        } else if (call.has(OUTPUT_GROUPS)) {
            invalid("'output_groups' needs 'input_groups'", "the results of one call go to 'output'", OUTPUT_GROUPS);
        } else if (!call.has(INPUT) && !strategy.equals("all")) {
            if (call.has(DRESS)) {
                invalid("'dress' needs exactly one 'input' field, and this call has none", null, DRESS);
            } else if (where == Where.TOP_LEVEL || strategy.equals("each") || !call.has(OUTPUT)) {
                findings.report(
                        DiagnosticCode.MISSING_KEY,
                        span,
                        "this call needs 'input', 'input_groups' or 'strategy: all'",
                        where == Where.DESCEND ? "a single call with 'output' alone takes the item itself" : null);
            }
        }
    }

    private void checkCounts() {
        int inputs = call.list(INPUT).size();
        int outputs = call.list(OUTPUT).size();
        int groups = call.list(INPUT_GROUPS).size();
        if (call.has(DRESS)) {
            List<String> pair = TokenTexts.texts(dressFields());
            if (pair.size() == 1) {
                findings.report(
                        DiagnosticCode.INVALID_CALL,
                        dressFields().get(1).span(),
                        "'key' and 'value' of 'dress' must differ, but both are " + quote(pair.get(0)));
            } else if (inputs > 1) {
                invalid(
                        "'dress' needs exactly one 'input' field, but this call has " + inputs,
                        "write one step for each field to dress",
                        DRESS,
                        INPUT);
            } else if (outputs > 0
                    && (outputs != 2 || !TokenTexts.texts(call.list(OUTPUT)).equals(pair))) {
                invalid(
                        "'dress' writes " + allOf(pair) + ", so an 'output' beside it must be exactly those",
                        "leave out 'output'",
                        OUTPUT,
                        DRESS);
            }
        } else if (groups > 0
                && call.has(OUTPUT_GROUPS)
                && call.list(OUTPUT_GROUPS).size() != groups) {
            invalid(
                    "'output_groups' has " + count(call.list(OUTPUT_GROUPS).size(), "group")
                            + ", but 'input_groups' has " + groups,
                    null,
                    OUTPUT_GROUPS,
                    INPUT_GROUPS);
        } else if (groups > 0 && outputs > 0 && outputs != groups) {
            invalid(
                    "'output' has " + count(outputs, "name") + ", but 'input_groups' has " + count(groups, "group"),
                    "name one field for each group, or use 'output_groups'",
                    OUTPUT,
                    INPUT_GROUPS);
        } else if (strategy.equals("each") && outputs > 0 && outputs != inputs) {
            invalid(
                    "with 'strategy: each', 'output' needs as many names as 'input', but has " + outputs + " for "
                            + inputs,
                    null,
                    OUTPUT,
                    INPUT,
                    STRATEGY);
        }
    }

    private void checkTargets() {
        BlockKey<?> source = Stream.of(DRESS, OUTPUT_GROUPS, OUTPUT, INPUT_GROUPS, INPUT)
                .filter(call::has)
                .findFirst()
                .orElse(null);
        boolean writesBack = INPUT.equals(source) || INPUT_GROUPS.equals(source);
        List<List<SourceToken>> targets = where != Where.ENTRY
                ? calls().stream().map(TransformStep.Call::targets).toList()
                : call.has(OUTPUT_GROUPS) ? call.list(OUTPUT_GROUPS) : singly(call.list(OUTPUT));
        if (source == null) {
            if (call.isFalse(SPREAD) && where != Where.ENTRY) {
                invalid(
                        "'spread: false' needs exactly one target, but with 'strategy: all' this call has no 'output'",
                        null,
                        SPREAD,
                        STRATEGY);
            }
            return;
        }
        Map<String, SourceToken> seen = new HashMap<>();
        for (SourceToken target : targets.stream().flatMap(List::stream).toList()) {
            SourceToken first = seen.putIfAbsent(target.text(), target);
            if (first != null) {
                Diagnostic repeat = new Diagnostic(
                        DiagnosticCode.DUPLICATE_TARGET,
                        own.has(source) ? target.span() : own.require(USE).span(),
                        "field " + quote(target.text()) + " is written twice by this call's " + quote(source.name()));
                findings.report(repeat.withNote(first.span(), "it is first a target here")
                        .withHint(writesBack ? "without 'output', results are written back to the inputs" : null));
                return;
            }
        }
        if (call.isFalse(SPREAD)) {
            targets.stream()
                    .filter(fields -> fields.size() != 1)
                    .findFirst()
                    .ifPresent(fields -> invalid(
                            "'spread: false' needs exactly one target for each call, but " + quote(source.name())
                                    + " gives " + fields.size(),
                            null,
                            SPREAD,
                            source));
        }
    }

    private void exclude(BlockKey<?> one, BlockKey<?> other, @Nullable String hint) {
        if (call.has(one) && call.has(other)) {
            boolean inOrder =
                    ErrorReporter.isBefore(call.key(one).span(), call.key(other).span());
            report(
                    DiagnosticCode.CONFLICTING_KEYS,
                    "a call cannot have both " + written(one) + " and " + written(other),
                    hint,
                    inOrder ? List.of(other, one) : List.of(one, other));
        }
    }

    private void invalid(String message, @Nullable String hint, BlockKey<?>... keys) {
        report(DiagnosticCode.INVALID_CALL, message, hint, List.of(keys));
    }

    /** Points at the first of the keys that the step itself writes, or else at its {@code use}, and shows the others. */
    private void report(DiagnosticCode code, String message, @Nullable String hint, List<BlockKey<?>> keys) {
        SourceSpan at = keys.stream()
                .filter(own::has)
                .findFirst()
                .map(key -> own.key(key).span())
                .orElseGet(() -> own.require(USE).span());
        Diagnostic diagnostic = new Diagnostic(code, at, message).withHint(hint);
        for (BlockKey<?> key : keys) {
            if (!call.key(key).span().equals(at)) {
                diagnostic = diagnostic.withNote(
                        call.key(key).span(),
                        written(key)
                                + (own.has(key)
                                        ? " is written here"
                                        : " comes from transform " + quote(own.text(USE, ""))));
            }
        }
        findings.report(diagnostic);
    }

    /** A key, with its value if that is one word. */
    private String written(BlockKey<?> key) {
        Object value = call.get(key);
        return quote(key.name()
                + (value instanceof SourceToken word
                        ? ": " + word.text()
                        : value instanceof Boolean ? ": " + value : ""));
    }
}
