package io.graflo.maven.internal;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Turns a manifest's bytes into text, as the YAML library does. */
final class ManifestDecoder {
    private ManifestDecoder() {}

    /** The text; or nothing, with the reason handed to {@code refusals}. */
    static Optional<SourceFile> decode(ManifestFile manifest, Consumer<Diagnostic> refusals) {
        if (manifest.bytes().length > ManifestFile.MAX_BYTES) {
            SourceSpan start = new SourceSpan(new SourceFile(manifest.path(), ""), 1, 1, 1);
            refusals.accept(ManifestLimits.exceeded(start, "the file", ManifestLimits.FILE, "characters"));
            return Optional.empty();
        }
        StringWriter text = new StringWriter();
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(manifest.bytes()))) {
            reader.transferTo(text);
            return Optional.of(new SourceFile(manifest.path(), text.toString()));
        } catch (IOException malformed) {
            refusals.accept(
                    new Diagnostic(DiagnosticCode.INVALID_YAML, firstBadByte(manifest), "the file is not valid UTF-8")
                            .withHint("save the file as UTF-8"));
            return Optional.empty();
        }
    }

    private static SourceSpan firstBadByte(ManifestFile manifest) {
        String replaced = new String(manifest.bytes(), StandardCharsets.UTF_8);
        SourceFile before =
                new SourceFile(manifest.path(), replaced.substring(0, Math.max(0, replaced.indexOf('\uFFFD'))));
        String line = before.lines().get(before.lines().size() - 1);
        return new SourceSpan(before, before.lines().size(), line.codePointCount(0, line.length()) + 1, 1);
    }
}
