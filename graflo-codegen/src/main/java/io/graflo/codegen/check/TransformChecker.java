package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.TransformGrammar.CallKeys;
import io.graflo.codegen.read.TransformGrammar.FunctionKeys;
import io.graflo.codegen.read.TransformGrammar.GuardKeys;
import io.graflo.codegen.read.TransformGrammar.SelectionKeys;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.codegen.read.YamlConstant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one transform step. */
record TransformChecker(CheckContext context, YamlBlock step, StepLocation place, boolean nested) {

    TransformStep check() {
        int errors = context.findings().errors();
        TransformStep.Guard guard = guard();
        List<NamedEntry<SourceToken>> rename = step.get(TransformKeys.RENAME);
        YamlBlock call = step.get(TransformKeys.CALL);
        List<NamedEntry<YamlConstant>> set = step.get(TransformKeys.SET);
        List<BlockKey<?>> kinds = List.of(TransformKeys.RENAME, TransformKeys.CALL, TransformKeys.SET);
        List<SourceToken> written = kinds.stream()
                .filter(key -> step.get(key) != null)
                .map(step::key)
                .toList();
        TransformStep transform = null;
        if (written.size() > 1) {
            context.findings().conflict("a transform step", written.get(0), written.get(1), "write two steps");
        } else if (kinds.stream().allMatch(step::lacks)) {
            context.findings()
                    .report(
                            DiagnosticCode.MISSING_KEY,
                            step.span(),
                            "this transform step needs 'rename', 'call' or 'set'");
        } else if (set != null && step.isSound(TransformKeys.SET)) {
            transform = set(set, guard);
        } else if (rename != null && step.isSound(TransformKeys.RENAME)) {
            if (rename.isEmpty()) {
                context.findings()
                        .report(
                                DiagnosticCode.INVALID_VALUE,
                                step.valueSpan(TransformKeys.RENAME),
                                "'rename' needs at least one entry, such as {old: new}");
            }
            transform = new TransformStep.Rename(
                    place,
                    guard,
                    rename.stream()
                            .map(entry -> new TransformStep.Move(entry.name(), entry.value()))
                            .toList());
        } else if (call != null) {
            transform = call(call, guard);
        }
        return transform != null && step.isSound() && context.findings().errors() == errors
                ? transform
                : new TransformStep.Broken(place, guard);
    }

    private TransformStep set(List<NamedEntry<YamlConstant>> entries, TransformStep.@Nullable Guard guard) {
        if (entries.isEmpty()) {
            context.findings()
                    .report(
                            DiagnosticCode.INVALID_VALUE,
                            step.valueSpan(TransformKeys.SET),
                            "'set' needs at least one entry, such as {origin: forum}");
        }
        entries.forEach(entry -> entry.value().ambiguities().forEach(context.findings()::report));
        return new TransformStep.SetFields(
                place,
                guard,
                entries.stream()
                        .map(entry -> new TransformStep.Assignment(
                                entry.name(), entry.value().value()))
                        .toList());
    }

    private TransformStep.@Nullable Guard guard() {
        YamlBlock when = step.get(TransformKeys.WHEN);
        if (when == null || !when.isSound()) {
            return null;
        } else if (when.list(GuardKeys.IN).isEmpty()) {
            context.findings()
                    .report(
                            DiagnosticCode.INVALID_VALUE,
                            when.valueSpan(GuardKeys.IN),
                            "'in' of 'when' needs at least one text; with none the step would never run");
            return null;
        }
        return new TransformStep.Guard(when.require(GuardKeys.FIELD), TokenTexts.texts(when.list(GuardKeys.IN)));
    }

    private @Nullable TransformStep call(YamlBlock call, TransformStep.@Nullable Guard guard) {
        if (call.get(CallKeys.USE) != null) {
            for (BlockKey<SourceToken> key : List.of(FunctionKeys.MODULE, FunctionKeys.FOO)) {
                if (call.get(key) != null) {
                    context.findings()
                            .conflict(
                                    "a call",
                                    call.key(CallKeys.USE),
                                    call.key(key),
                                    "'use' takes 'module' and 'foo' from the named transform");
                    return null;
                }
            }
        }
        YamlBlock merged = context.transforms().merge(call);
        if (merged == null || !call.isSound()) {
            return null;
        }
        CallRules rules =
                CallRules.ofStep(merged, call, step.key(TransformKeys.CALL).span(), nested, context.findings());
        if (!rules.hold()) {
            return null;
        }
        FunctionRef function = NamedTransforms.function(merged, call);
        if (function != null && CallRules.isOnKeys(merged)) {
            YamlBlock keys = merged.block(FunctionKeys.KEYS);
            return new TransformStep.OnKeys(
                    place, guard, function, CallRules.mode(keys).equals("include"), keys.list(SelectionKeys.FIELDS));
        }
        return new TransformStep.OnValues(
                place,
                guard,
                function,
                rules.calls(),
                !merged.isFalse(FunctionKeys.SPREAD) && !merged.has(FunctionKeys.DRESS),
                merged.list(FunctionKeys.INPUT).size() == 1);
    }
}
