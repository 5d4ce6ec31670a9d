package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Place;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.Constant;
import io.graflo.codegen.read.Key;
import io.graflo.codegen.read.Named;
import io.graflo.codegen.read.TransformGrammar.CallKeys;
import io.graflo.codegen.read.TransformGrammar.FunctionKeys;
import io.graflo.codegen.read.TransformGrammar.GuardKeys;
import io.graflo.codegen.read.TransformGrammar.SelectionKeys;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one transform step. */
final class TransformChecker {
    private final Context context;
    private final Findings findings;
    private final Block step;
    private final Place place;
    private final boolean nested;

    TransformChecker(Context context, Block step, Place place, boolean nested) {
        this.context = context;
        this.findings = context.findings();
        this.step = step;
        this.place = place;
        this.nested = nested;
    }

    Transform check() {
        int errors = findings.errors();
        Transform.Guard guard = guard();
        List<Named<Token>> rename = step.get(TransformKeys.RENAME);
        Block call = step.get(TransformKeys.CALL);
        List<Named<Constant>> set = step.get(TransformKeys.SET);
        List<Key<?>> kinds = List.of(TransformKeys.RENAME, TransformKeys.CALL, TransformKeys.SET);
        List<Token> written = kinds.stream()
                .filter(key -> step.get(key) != null)
                .map(step::key)
                .toList();
        Transform transform = null;
        if (written.size() > 1) {
            findings.conflict("a transform step", written.get(0), written.get(1), "write two steps");
        } else if (kinds.stream().allMatch(step::lacks)) {
            findings.report(Code.MISSING_KEY, step.span(), "this transform step needs 'rename', 'call' or 'set'");
        } else if (set != null && step.isSound(TransformKeys.SET)) {
            transform = set(set, guard);
        } else if (rename != null && step.isSound(TransformKeys.RENAME)) {
            if (rename.isEmpty()) {
                findings.report(
                        Code.INVALID_VALUE,
                        step.valueSpan(TransformKeys.RENAME),
                        "'rename' needs at least one entry, such as {old: new}");
            }
            transform = new Transform.Rename(
                    place,
                    guard,
                    rename.stream()
                            .map(entry -> new Transform.Move(entry.name(), entry.value()))
                            .toList());
        } else if (call != null) {
            transform = call(call, guard);
        }
        return transform != null && step.isSound() && findings.errors() == errors
                ? transform
                : new Transform.Broken(place, guard);
    }

    private Transform set(List<Named<Constant>> entries, Transform.@Nullable Guard guard) {
        if (entries.isEmpty()) {
            findings.report(
                    Code.INVALID_VALUE,
                    step.valueSpan(TransformKeys.SET),
                    "'set' needs at least one entry, such as {origin: forum}");
        }
        entries.forEach(entry -> entry.value().ambiguities().forEach(findings::report));
        return new Transform.SetFields(
                place,
                guard,
                entries.stream()
                        .map(entry -> new Transform.Assignment(
                                entry.name(), entry.value().value()))
                        .toList());
    }

    private Transform.@Nullable Guard guard() {
        Block when = step.get(TransformKeys.WHEN);
        if (when == null || !when.isSound()) {
            return null;
        } else if (when.list(GuardKeys.IN).isEmpty()) {
            findings.report(
                    Code.INVALID_VALUE,
                    when.valueSpan(GuardKeys.IN),
                    "'in' of 'when' needs at least one text; with none the step would never run");
            return null;
        }
        return new Transform.Guard(when.require(GuardKeys.FIELD), Tokens.texts(when.list(GuardKeys.IN)));
    }

    private @Nullable Transform call(Block call, Transform.@Nullable Guard guard) {
        if (call.get(CallKeys.USE) != null) {
            for (Key<Token> key : List.of(FunctionKeys.MODULE, FunctionKeys.FOO)) {
                if (call.get(key) != null) {
                    findings.conflict(
                            "a call",
                            call.key(CallKeys.USE),
                            call.key(key),
                            "'use' takes 'module' and 'foo' from the named transform");
                    return null;
                }
            }
        }
        Block merged = context.transforms().merge(call);
        if (merged == null || !call.isSound()) {
            return null;
        }
        CallRules rules =
                CallRules.ofStep(merged, call, step.key(TransformKeys.CALL).span(), nested, findings);
        if (!rules.hold()) {
            return null;
        }
        FunctionRef function = NamedTransforms.function(merged, call);
        if (function != null && CallRules.isOnKeys(merged)) {
            Block keys = merged.block(FunctionKeys.KEYS);
            return new Transform.OnKeys(
                    place, guard, function, CallRules.mode(keys).equals("include"), keys.list(SelectionKeys.FIELDS));
        }
        return new Transform.OnValues(
                place,
                guard,
                function,
                rules.calls(),
                !merged.isFalse(FunctionKeys.SPREAD) && !merged.has(FunctionKeys.DRESS),
                merged.list(FunctionKeys.INPUT).size() == 1);
    }
}
