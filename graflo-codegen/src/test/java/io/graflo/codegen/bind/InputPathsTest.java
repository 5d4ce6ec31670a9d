package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputPathsTest {
    @Test
    void pathsReadAClassesFieldsInSnakeCase(@TempDir Path sources) {
        Project project = Project.of("""
                        schema:
                          metadata: {name: shop}
                          graph:
                            vertex_config:
                              vertices:
                                - {name: place, properties: [zip], identity: [zip]}
                                - {name: line, properties: [order, sku], identity: [order, sku]}
                        ingestion_model:
                          resources:
                            - name: orders
                              input: my.Order
                              pipeline:
                                - {vertex: place, from: {zip: ship_to.zip_code}}
                                - {key: lines, pipeline: [{vertex: line, from: {order: ../order_id}}]}
                        """).source(sources, "my.Order", """
                        package my;

                        public record Order(long orderId, Address shipTo, java.util.List<Line> lines) {
                            public record Address(String zipCode) {}

                            public record Line(String sku) {}
                        }
                        """);

        assertThat(project.diagnostics()).isEmpty();
        assertThat(project.generate().sources())
                .anySatisfy(file -> assertThat(file.content()).contains(".shipTo()", ".zipCode()", ".orderId()"));
    }
}
