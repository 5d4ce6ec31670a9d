package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.YamlBlock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that a list of blocks declares, against which references are resolved.
 *
 * @param complete false if an error may hide a name; nothing is then reported as unknown
 */
record DeclaredNames(String noun, Map<String, YamlBlock> blocks, boolean complete) {
    /** The roster of the list under a key. A repeated name is reported, and its first block counts. */
    static DeclaredNames of(
            String noun,
            YamlBlock parent,
            BlockKey<List<YamlBlock>> list,
            BlockKey<SourceToken> nameKey,
            ErrorReporter findings) {
        Map<String, YamlBlock> blocks = new LinkedHashMap<>();
        Map<String, SourceSpan> seen = new HashMap<>();
        boolean complete = parent.knows(list);
        for (YamlBlock block : parent.list(list)) {
            SourceToken name = block.get(nameKey);
            if (name == null) {
                complete &= block.lacks(nameKey);
            } else if (findings.isNew(seen, name, noun + " " + quote(name.text()))) {
                blocks.put(name.text(), block);
            }
        }
        return new DeclaredNames(noun, blocks, complete);
    }

    /** The block that {@code key} names, or null, which is reported. */
    @Nullable
    YamlBlock resolve(SourceToken name, String key, DiagnosticCode code, ErrorReporter findings) {
        YamlBlock block = blocks.get(name.text());
        if (block == null && complete) {
            findings.report(
                    code,
                    name.span(),
                    quote(key) + " names the " + noun + " " + quote(name.text()) + ", which is not declared",
                    findings.suggest(name.text(), blocks.keySet(), "the manifest declares"));
        }
        return block;
    }
}
