package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.Key;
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
record Roster(String noun, Map<String, Block> blocks, boolean complete) {
    /** The roster of the list under a key. A repeated name is reported, and its first block counts. */
    static Roster of(String noun, Block parent, Key<List<Block>> list, Key<Token> nameKey, Findings findings) {
        Map<String, Block> blocks = new LinkedHashMap<>();
        Map<String, Span> seen = new HashMap<>();
        boolean complete = parent.knows(list);
        for (Block block : parent.list(list)) {
            Token name = block.get(nameKey);
            if (name == null) {
                complete &= block.lacks(nameKey);
            } else if (findings.isNew(seen, name, noun + " " + quote(name.text()))) {
                blocks.put(name.text(), block);
            }
        }
        return new Roster(noun, blocks, complete);
    }

    /** The block that {@code key} names, or null, which is reported. */
    @Nullable
    Block resolve(Token name, String key, Code code, Findings findings) {
        Block block = blocks.get(name.text());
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
