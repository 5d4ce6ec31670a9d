package io.graflo.codegen.check;

import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.runtime.binding.Format;
import java.nio.charset.Charset;

/** Checks what a resource, a dataset or a connector says of its files. */
final class FormatChecker {
    private FormatChecker() {}

    static Format check(Block reader, String owner, Findings findings) {
        return new Format(
                Charset.forName(reader.text(ReaderKeys.ENCODING, "utf-8")).name());
    }
}
