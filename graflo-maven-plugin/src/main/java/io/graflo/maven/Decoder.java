package io.graflo.maven;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Turns a manifest's bytes into text, as the YAML library does. */
final class Decoder {
    private Decoder() {}

    /** The text; or nothing, with the reason handed to {@code refusals}. */
    static Optional<SourceFile> decode(ManifestFile manifest, Consumer<Diagnostic> refusals) {
        if (manifest.bytes().length > ManifestFile.MAX_BYTES) {
            Span start = new Span(new SourceFile(manifest.path(), ""), 1, 1, 1);
            refusals.accept(Limits.exceeded(start, "the file", Limits.FILE, "characters"));
            return Optional.empty();
        }
        StringWriter text = new StringWriter();
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(manifest.bytes()))) {
            reader.transferTo(text);
            return Optional.of(new SourceFile(manifest.path(), text.toString()));
        } catch (IOException malformed) {
            refusals.accept(new Diagnostic(Code.INVALID_YAML, firstBadByte(manifest), "the file is not valid UTF-8")
                    .withHint("save the file as UTF-8"));
            return Optional.empty();
        }
    }

    private static Span firstBadByte(ManifestFile manifest) {
        String replaced = new String(manifest.bytes(), StandardCharsets.UTF_8);
        SourceFile before =
                new SourceFile(manifest.path(), replaced.substring(0, Math.max(0, replaced.indexOf('\uFFFD'))));
        String line = before.lines().get(before.lines().size() - 1);
        return new Span(before, before.lines().size(), line.codePointCount(0, line.length()) + 1, 1);
    }
}
