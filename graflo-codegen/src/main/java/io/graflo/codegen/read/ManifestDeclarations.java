package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.SourceFile;

/**
 * What a manifest declares.
 *
 * @param manifest its top-level map
 */
public record ManifestDeclarations(SourceFile file, YamlBlock manifest) {}
