package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.oneOf;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.yaml.YamlNode;
import io.graflo.codegen.yaml.YamlParser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The read phase. */
public final class ManifestReader {
    private static final List<BlockKey<?>> CONTENT = ManifestKeys.FORM.keys().stream()
            .filter(key -> !ManifestKeys.FORM.isAnnotation(key))
            .toList();

    private ManifestReader() {}

    /** The declarations, also of a manifest with errors; nothing if the file is no manifest at all. */
    public static Optional<YamlBlock> read(SourceFile file, Diagnostics diagnostics) {
        return YamlParser.parse(file, diagnostics).flatMap(root -> read(file, root, diagnostics));
    }

    /** A file that has the types at its top, and no block of a manifest, is a schema alone. */
    private static YamlNode withSchemaKey(YamlNode root) {
        if (root instanceof YamlNode.Mapping map && CONTENT.stream().noneMatch(key -> find(map, key) != null)) {
            YamlNode.Entry types = find(map, SchemaGrammar.SchemaKeys.GRAPH);
            if (types != null) {
                YamlNode.Scalar key = new YamlNode.Scalar(types.key().span(), "schema", "schema");
                return new YamlNode.Mapping(map.span(), List.of(new YamlNode.Entry(key, map, false)));
            }
        }
        return root;
    }

    private static YamlNode.@Nullable Entry find(YamlNode.Mapping map, BlockKey<?> key) {
        return key.spellings.stream()
                .map(map::find)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Optional<YamlBlock> read(SourceFile file, YamlNode root, Diagnostics diagnostics) {
        if (!root.isNull()) {
            YamlBlock manifest = new NodeReader(diagnostics).read(ManifestKeys.FORM, withSchemaKey(root), "a manifest");
            if (manifest != null && (!manifest.isSound() || CONTENT.stream().anyMatch(manifest::has))) {
                return Optional.of(manifest);
            }
        }
        SourceSpan span = root.isNull() ? file.start() : root.span();
        diagnostics.report(
                DiagnosticCode.EMPTY_MANIFEST,
                span,
                "the manifest declares nothing; it needs "
                        + oneOf(CONTENT.stream().map(BlockKey::name).toList()));
        return Optional.empty();
    }
}
