package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.ProfileGrammar.DefaultValueKeys;
import io.graflo.codegen.read.ProfileGrammar.EdgeSpecKeys;
import io.graflo.codegen.read.ProfileGrammar.IndexKeys;
import io.graflo.codegen.read.ProfileGrammar.ProfileKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.List;

/** Reports the keys of {@code db_profile} that Python GraFlo has and that no store here applies. */
record ProfileIgnoredKeys(ErrorReporter findings) {

    void checkProfile(YamlBlock profile) {
        SourceToken flavor = profile.get(ProfileKeys.FLAVOR);
        if (flavor != null && !flavor.text().equals("tigergraph")) {
            findings.report(
                    DiagnosticCode.UNUSED_FLAVOR,
                    flavor.span(),
                    "'db_flavor' does not choose the store; the target of a run does");
        }
        warn(profile, ProfileKeys.NAMESPACE, "name the database or schema in the target's address");
        if (!profile.list(ProfileKeys.NATIVE_INVERSES).isEmpty()) {
            warn(profile, ProfileKeys.NATIVE_INVERSES, "'emit_inverse' on an edge step stores the inverse edges");
        }
        YamlBlock defaults = profile.block(ProfileKeys.DEFAULTS);
        if (!defaults.list(DefaultValueKeys.VERTICES).isEmpty()
                || !defaults.list(DefaultValueKeys.EDGES).isEmpty()) {
            warn(profile, ProfileKeys.DEFAULTS, "fill in the value with a transform");
        }
    }

    /** Says whether the rest of the entry applies. */
    boolean checkEdgeSpec(YamlBlock spec) {
        if (spec.get(EdgeSpecKeys.PURPOSE) != null) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    spec.key(EdgeSpecKeys.PURPOSE).span(),
                    "an entry of 'edge_specs' with a 'purpose' has no effect",
                    "each edge type is stored once; remove the entry, or its 'purpose'");
            return false;
        }
        warn(spec, EdgeSpecKeys.REVERSE_EDGE, "'emit_inverse' on an edge step stores the inverse edges");
        warn(spec, EdgeSpecKeys.INDEXES_MODE, "an edge type gets the indexes of all its entries");
        return true;
    }

    /** Says whether the index is made. */
    boolean checkIndex(YamlBlock index) {
        if (index.isSound(IndexKeys.FIELDS) && index.list(IndexKeys.FIELDS).isEmpty()) {
            findings.report(DiagnosticCode.IGNORED_KEY, index.span(), "an index without 'fields' is not made");
            return false;
        }
        String type = index.text(IndexKeys.TYPE, "");
        if (type.equals("fulltext")) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    index.valueSpan(IndexKeys.TYPE),
                    "a fulltext index is not made",
                    "create it in the database itself");
            return false;
        }
        if (type.equals("hash")) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    index.valueSpan(IndexKeys.TYPE),
                    "'type: hash' has no effect",
                    "the index is an ordered one, which also finds equal values; remove 'type'");
        }
        for (BlockKey<Boolean> key : List.of(IndexKeys.DEDUPLICATE, IndexKeys.SPARSE, IndexKeys.EXCLUDE_ENDS)) {
            warn(index, key, "the index has exactly its 'fields'; remove this key");
        }
        return true;
    }

    private void warn(YamlBlock block, BlockKey<?> key, String hint) {
        if (block.get(key) != null) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY, block.key(key).span(), quote(key.name()) + " has no effect", hint);
        }
    }
}
