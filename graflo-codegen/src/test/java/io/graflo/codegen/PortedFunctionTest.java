package io.graflo.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Resource;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The function that the manual ports from Python is found under its Python names. */
class PortedFunctionTest {
    private static final String SOURCE = """
            package my_pkg;

            import io.graflo.runtime.Default;

            public final class Transforms {
                public static String joinName(String first, String last, @Default(" ") String sep) {
                    return first + sep + last;
                }
            }
            """;

    @Test
    void aPythonModuleAndFunctionNameLeadToTheJavaMethod(@TempDir Path sources) {
        Resource resource = Project.of("""
                        resources:
                          - name: people
                            pipeline:
                              - call: {module: my_pkg.transforms, foo: join_name, input: [a, b], output: name}
                        """)
                .source(sources, "my_pkg.Transforms", SOURCE)
                .build()
                .resource();
        assertThat(resource.transform(Map.of("a", "Main", "b", "Street"), failure -> {}))
                .containsEntry("name", "Main Street");
    }
}
