package io.graflo.codegen.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.read.ManifestReader;
import java.util.List;
import java.util.Optional;

/** A manifest after the read and check phases. */
public record Checked(Optional<ManifestModel> result, List<Diagnostic> diagnostics) {
    /** Reads and checks the text. */
    public static Checked of(String text) {
        Diagnostics diagnostics = new Diagnostics();
        Optional<ManifestModel> model = ManifestReader.read(new SourceFile("test.yaml", text), diagnostics)
                .map(declarations -> ManifestChecker.check(declarations, diagnostics));
        return new Checked(model, diagnostics.sorted());
    }

    /** The model of a manifest that must have no diagnostic. */
    public static ManifestModel valid(String text) {
        Checked checked = of(text);
        assertThat(checked.diagnostics().stream().map(DiagnosticRenderer::render))
                .isEmpty();
        return checked.result().orElseThrow();
    }

    /** The codes of the diagnostics, in order. */
    public List<DiagnosticCode> codes() {
        return diagnostics.stream().map(Diagnostic::code).toList();
    }
}
