package io.graflo.codegen.random;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.testing.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Picks the random resources that the compiler does not refuse. */
final class Accepted {
    private Accepted() {}

    /** The first so many candidates without an error. The others may have errors of those codes only. */
    static List<Map<String, Object>> resources(
            Object schema, List<Map<String, Object>> candidates, int count, DiagnosticCode... expected) {
        Project project = new Project();
        Map<String, Map<String, Object>> byName = new LinkedHashMap<>();
        for (Map<String, Object> resource : candidates) {
            byName.put((String) resource.get("name"), resource);
            project.manifest(
                    (String) resource.get("name"),
                    Dice.yaml(Dice.map("schema", schema, "resources", List.of(resource))));
        }
        project.generate().diagnostics().stream().filter(Diagnostic::isError).forEach(error -> {
            assertThat(error.code()).as(Project.render(List.of(error))).isIn((Object[]) expected);
            byName.remove(error.span().file().stem());
        });
        assertThat(byName).hasSizeGreaterThanOrEqualTo(count);
        return byName.values().stream().limit(count).toList();
    }
}
