package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.ManifestGrammar.PartKeys;
import io.graflo.codegen.read.TransformGrammar.CallKeys;
import io.graflo.codegen.read.TransformGrammar.FunctionKeys;
import io.graflo.codegen.read.TransformGrammar.NamedTransformKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entries of {@code transforms}, and how a step's {@code use} is merged with one. */
final class NamedTransforms {
    private final ErrorReporter findings;
    private final DeclaredNames roster;
    private final Set<YamlBlock> broken = new HashSet<>();
    private final List<FunctionRef> functions = new ArrayList<>();

    NamedTransforms(YamlBlock holder, ErrorReporter findings) {
        this.findings = findings;
        DeclaredNames declared =
                DeclaredNames.of("transform", holder, PartKeys.TRANSFORMS, NamedTransformKeys.NAME, findings);
        this.roster = new DeclaredNames(
                declared.noun(),
                declared.blocks(),
                declared.complete() && !declared.blocks().containsKey(""));
        for (YamlBlock entry : holder.list(PartKeys.TRANSFORMS)) {
            SourceToken name = entry.get(NamedTransformKeys.NAME);
            if (name != null && name.text().isEmpty()) {
                findings.report(DiagnosticCode.INVALID_VALUE, name.span(), "the 'name' of a transform cannot be empty");
            }
            if (!entry.isSound() || !CallRules.ofEntry(entry, findings).hold()) {
                broken.add(entry);
            }
            FunctionRef function = function(entry, entry);
            if (function != null && entry.isSound(FunctionKeys.PARAMS)) {
                functions.add(function);
            }
        }
    }

    List<FunctionRef> functions() {
        return List.copyOf(functions);
    }

    /** The call with the keys that it inherits; null if it uses an entry that is unknown or has an error. */
    @Nullable
    YamlBlock merge(YamlBlock call) {
        SourceToken use = call.get(CallKeys.USE);
        if (use == null) {
            return call;
        }
        YamlBlock entry = roster.resolve(use, "use", DiagnosticCode.UNKNOWN_TRANSFORM, findings);
        if (entry == null || broken.contains(entry)) {
            return null;
        }
        List<BlockKey<?>> dropped = new ArrayList<>();
        if (call.has(FunctionKeys.INPUT) && entry.has(FunctionKeys.INPUT_GROUPS)) {
            dropped.addAll(List.of(FunctionKeys.INPUT_GROUPS, FunctionKeys.OUTPUT, FunctionKeys.OUTPUT_GROUPS));
        }
        if (call.has(FunctionKeys.INPUT_GROUPS) && entry.has(FunctionKeys.INPUT)) {
            dropped.addAll(List.of(FunctionKeys.INPUT, FunctionKeys.OUTPUT));
        }
        if (call.has(FunctionKeys.OUTPUT)) {
            dropped.add(FunctionKeys.OUTPUT_GROUPS);
        }
        if (call.has(FunctionKeys.OUTPUT_GROUPS) || call.has(FunctionKeys.DRESS)) {
            dropped.add(FunctionKeys.OUTPUT);
        }
        if (CallRules.isOnKeys(call)) {
            dropped.addAll(CallRules.VALUE_KEYS);
        } else if (call.has(FunctionKeys.TARGET) || !CallRules.isOnKeys(entry)) {
            dropped.add(FunctionKeys.KEYS);
        }
        return call.over(entry, dropped);
    }

    /** The function of a merged call of which {@code own} is the part that is not inherited, or null if it has none. */
    static @Nullable FunctionRef function(YamlBlock merged, YamlBlock own) {
        SourceToken module = merged.get(FunctionKeys.MODULE);
        SourceToken foo = merged.get(FunctionKeys.FOO);
        List<FunctionRef.Param> params = merged.list(FunctionKeys.PARAMS).stream()
                .map(param -> new FunctionRef.Param(
                        param.name(),
                        param.value().value(),
                        param.value().span(),
                        !own.has(FunctionKeys.PARAMS),
                        param.value().ambiguities()))
                .toList();
        return module == null || foo == null ? null : new FunctionRef(module, foo, params, own.get(CallKeys.USE));
    }
}
