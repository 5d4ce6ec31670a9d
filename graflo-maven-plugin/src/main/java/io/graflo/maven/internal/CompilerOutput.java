package io.graflo.maven.internal;

import io.graflo.codegen.Compilation;
import io.graflo.codegen.CompilerOptions;
import io.graflo.codegen.ManifestCompiler;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the compiler made of some inputs. The compiler's classes are reached only through this one, so that a build
 * with nothing to do loads none of them.
 *
 * @param files the text of each, by its path under the output directory
 */
record CompilerOutput(List<StoredDiagnostic> findings, Map<String, String> files, List<Path> sourcesRead) {
    private static final CompilerOutput NOTHING = new CompilerOutput(List.of(), Map.of(), List.of());

    static CompilerOutput sources(CompilerInputs inputs) {
        return of(inputs, ManifestCompiler::compile);
    }

    static CompilerOutput checks(CompilerInputs inputs) {
        return of(inputs, ManifestCompiler::validate);
    }

    static CompilerOutput pages(CompilerInputs inputs) {
        return of(inputs, ManifestCompiler::report);
    }

    private static CompilerOutput of(
            CompilerInputs inputs, BiFunction<List<SourceFile>, CompilerOptions, Compilation> compiler) {
        if (inputs.manifests().isEmpty()) {
            return NOTHING;
        }
        List<Diagnostic> diagnostics = new ArrayList<>();
        List<SourceFile> texts = new ArrayList<>();
        for (ManifestFile manifest : inputs.manifests()) {
            ManifestDecoder.decode(manifest, diagnostics::add).ifPresent(texts::add);
        }
        Compilation compilation = compiler.apply(texts, options(inputs));
        diagnostics.addAll(compilation.diagnostics());
        diagnostics.sort(
                Comparator.comparing(diagnostic -> diagnostic.span().file().path()));
        Map<String, String> files = new TreeMap<>();
        compilation.sources().forEach(file -> files.put(file.path(), file.content()));
        return new CompilerOutput(
                diagnostics.stream().map(CompilerOutput::finding).toList(), files, compilation.sourcesRead());
    }

    private static CompilerOptions options(CompilerInputs inputs) {
        String packageName = inputs.packageName() != null
                ? inputs.packageName()
                : Stream.of(inputs.groupId().split("\\.", -1))
                        .map(CompilerOptions::packagePart)
                        .collect(Collectors.joining("."));
        return new CompilerOptions(
                packageName, inputs.modules(), inputs.sourcePath(), inputs.classPath(), inputs.encoding());
    }

    private static StoredDiagnostic finding(Diagnostic diagnostic) {
        SourceSpan span = diagnostic.span();
        String summary = diagnostic.message() + (diagnostic.hint() == null ? "" : "; " + diagnostic.hint());
        return new StoredDiagnostic(
                StoredDiagnostic.Severity.valueOf(diagnostic.code().severity().name()),
                span.file().path(),
                span.line(),
                span.column(),
                summary,
                DiagnosticRenderer.render(diagnostic));
    }
}
