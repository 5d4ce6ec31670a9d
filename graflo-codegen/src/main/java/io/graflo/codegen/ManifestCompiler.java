package io.graflo.codegen;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.emit.SourceEmitter;
import io.graflo.codegen.java.Nullness;
import io.graflo.codegen.report.ManifestReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs the phases on a project's manifests: read, check, bind, link, plan and emit. It touches no output file. */
public final class ManifestCompiler {
    private ManifestCompiler() {}

    /** Every finding about the manifests, and their Java sources if none is an error. */
    public static Compilation compile(List<SourceFile> manifests, CompilerOptions options) {
        ManifestAnalysis analysis = ManifestAnalysis.of(manifests, options);
        List<Path> modules = options.sourcePath().stream()
                .map(root -> root.resolve("module-info.java"))
                .filter(Files::isRegularFile)
                .toList();
        Nullness nullness = Nullness.of(options.classPath(), modules);
        List<GeneratedFile> sources = new ArrayList<>();
        for (ManifestAnalysis.Unit unit : analysis.units()) {
            sources.addAll(SourceEmitter.emit(
                    unit.linked(), unit.plans(), unit.pipelines(), unit.bound(), unit.packageName(), nullness));
        }
        sources.sort(Comparator.comparing(GeneratedFile::path));
        List<Path> read = Stream.concat(analysis.sourcesRead().stream(), modules.stream())
                .distinct()
                .sorted()
                .toList();
        return new Compilation(analysis.diagnostics(), List.copyOf(sources), read);
    }

    /** The same findings as {@link #compile}, without any sources. */
    public static Compilation validate(List<SourceFile> manifests, CompilerOptions options) {
        ManifestAnalysis analysis = ManifestAnalysis.of(manifests, options);
        return new Compilation(analysis.diagnostics(), List.of(), analysis.sourcesRead());
    }

    /** The same findings as {@link #compile}, with one self-contained HTML page per manifest, named after its file. */
    public static Compilation report(List<SourceFile> manifests, CompilerOptions options) {
        ManifestAnalysis analysis = ManifestAnalysis.of(manifests, options);
        List<GeneratedFile> pages = new ArrayList<>();
        for (ManifestAnalysis.Unit unit : analysis.units()) {
            SourceFile file = unit.linked().model().file();
            List<Diagnostic> warnings = analysis.diagnostics().stream()
                    .filter(warning -> warning.span().file().equals(file)
                            && warning.code().severity() == DiagnosticCode.Severity.WARNING)
                    .toList();
            pages.add(new GeneratedFile(
                    file.stem() + ".html",
                    ManifestReport.page(
                            unit.linked(), unit.plans(), unit.bound().datasets(), warnings)));
        }
        pages.sort(Comparator.comparing(GeneratedFile::path));
        return new Compilation(analysis.diagnostics(), List.copyOf(pages), analysis.sourcesRead());
    }
}
