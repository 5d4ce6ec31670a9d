package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.Wording.oneOf;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.yaml.Node;
import io.graflo.codegen.yaml.YamlParser;
import java.util.List;
import java.util.Optional;

/** The read phase. */
public final class ManifestReader {
    private static final List<Key<?>> CONTENT = ManifestKeys.FORM.keys().stream()
            .filter(key -> !ManifestKeys.FORM.isAnnotation(key))
            .toList();

    private ManifestReader() {}

    /** The declarations, also of a manifest with errors; nothing if the file is no manifest at all. */
    public static Optional<Declarations> read(SourceFile file, Diagnostics diagnostics) {
        return YamlParser.parse(file, diagnostics).flatMap(root -> read(file, root, diagnostics));
    }

    private static Optional<Declarations> read(SourceFile file, Node root, Diagnostics diagnostics) {
        if (!root.isNull()) {
            Block manifest = new Reader(diagnostics).read(ManifestKeys.FORM, root, "a manifest");
            if (manifest != null && (!manifest.isSound() || CONTENT.stream().anyMatch(manifest::has))) {
                return Optional.of(new Declarations(file, manifest));
            }
        }
        Span span = root.isNull() ? new Span(file, 1, 1, 1) : root.span();
        diagnostics.report(new Diagnostic(
                Code.EMPTY_MANIFEST,
                span,
                "the manifest declares nothing; it needs "
                        + oneOf(CONTENT.stream().map(Key::name).toList())));
        return Optional.empty();
    }
}
