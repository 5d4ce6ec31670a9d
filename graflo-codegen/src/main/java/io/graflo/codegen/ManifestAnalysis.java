package io.graflo.codegen;

import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.check.ManifestChecker;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.link.ManifestLinker;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.plan.PlanLimits;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.plan.ResourcePlanner;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import io.graflo.codegen.plan.dataset.PipelinePlanner;
import io.graflo.codegen.read.ManifestReader;
import io.graflo.codegen.symbol.JavaSymbols;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the compiler knows of some manifests before it writes anything.
 *
 * @param units one per manifest, or none if any has an error
 */
record ManifestAnalysis(List<Diagnostic> diagnostics, List<Unit> units, List<Path> sourcesRead) {
    static ManifestAnalysis of(List<SourceFile> manifests, CompilerOptions options) {
        Diagnostics diagnostics = new Diagnostics();
        List<Unit> units = new ArrayList<>();
        Map<String, SourceFile> packages = new HashMap<>();
        try (JavaSymbols symbols = new JavaSymbols(options)) {
            for (SourceFile file : manifests) {
                String packageName = options.packageOf(file);
                SourceFile other = packages.putIfAbsent(packageName, file);
                if (other != null) {
                    diagnostics.report(new Diagnostic(
                                    DiagnosticCode.PACKAGE_CLASH,
                                    file.start(),
                                    "two manifests become package " + packageName)
                            .withNote(other.start(), "this is the other one")
                            .withHint("rename one of the files"));
                }
                ManifestReader.read(file, diagnostics)
                        .map(declarations -> ManifestChecker.check(declarations, diagnostics))
                        .flatMap(model -> unit(model, packageName, symbols, diagnostics))
                        .ifPresent(units::add);
            }
            boolean failed = manifests.stream().anyMatch(diagnostics::hasErrors);
            return new ManifestAnalysis(diagnostics.sorted(), failed ? List.of() : units, symbols.sourcesRead());
        }
    }

    private static Optional<Unit> unit(
            ManifestModel model, String packageName, JavaSymbols symbols, Diagnostics diagnostics) {
        LinkedManifest linked = ManifestLinker.link(model, diagnostics);
        BoundManifest bound = BoundManifest.bind(model, symbols, diagnostics);
        if (diagnostics.hasErrors(model.file())) {
            return Optional.empty();
        }
        List<ResourcePlan> plans = linked.resources().stream()
                .map(resource -> ResourcePlanner.plan(resource, bound.input(resource.model()), null))
                .toList();
        plans.forEach(plan -> PlanLimits.check(plan, diagnostics));
        Map<String, PipelinePlan> pipelines = new LinkedHashMap<>();
        for (BoundDataset dataset : bound.datasets()) {
            if (dataset.model() instanceof DatasetModel.Shaped shaped) {
                PipelinePlan pipeline = PipelinePlanner.plan(dataset);
                PlanLimits.check(shaped.name(), pipeline.transforms().toList(), diagnostics);
                pipelines.put(shaped.name().text(), pipeline);
            }
        }
        return Optional.of(new Unit(packageName, bound, linked, plans, pipelines));
    }

    /** One manifest without errors. */
    record Unit(
            String packageName,
            BoundManifest bound,
            LinkedManifest linked,
            List<ResourcePlan> plans,
            Map<String, PipelinePlan> pipelines) {}
}
