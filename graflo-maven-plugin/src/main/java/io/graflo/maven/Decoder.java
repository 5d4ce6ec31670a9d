package io.graflo.maven;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.Span;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a manifest's bytes into text: UTF-16 if a byte-order mark says so, else UTF-8. */
final class Decoder {
    private Decoder() {}

    /** The text; or nothing, with the reason handed to {@code refusals}. */
    static Optional<SourceFile> decode(ManifestFile manifest, Consumer<Diagnostic> refusals) {
        if (manifest.bytes().length > ManifestFile.MAX_BYTES) {
            Span start = new Span(new SourceFile(manifest.path(), ""), 1, 1, 1);
            refusals.accept(Limits.exceeded(start, "the file", Limits.FILE, "characters"));
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.wrap(manifest.bytes());
        char mark = bytes.remaining() < 2 ? 0 : bytes.getChar(0);
        Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.remaining());
        boolean valid = !decoder.decode(bytes, text, true).isError();
        SourceFile file = new SourceFile(manifest.path(), text.flip().toString());
        if (valid) {
            return Optional.of(file);
        }
        String last = file.lines().get(file.lines().size() - 1);
        Span place = new Span(file, file.lines().size(), last.codePointCount(0, last.length()) + 1, 1);
        String message = String.format(Locale.ROOT, "the file is not valid %s: byte 0x%02X", charset, bytes.get());
        refusals.accept(new Diagnostic(Code.INVALID_YAML, place, message).withHint("save the file as UTF-8"));
        return Optional.empty();
    }
}
