package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;

/** The keys that describe files. */
public final class FormatGrammar {
    private FormatGrammar() {}

    /** What a resource or a dataset says of its files. */
    public interface ReaderKeys {
        Form FORM = new Form("reader of files");
        Key<Token> ENCODING = FORM.optional(
                "encoding", words("utf-8", "ISO-8859-1"), "The encoding of the CSV files. Default: utf-8.");
    }
}
