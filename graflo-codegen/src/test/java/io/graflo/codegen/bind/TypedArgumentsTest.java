package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Resource;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TypedArgumentsTest {
    private static final String TYPED = """
            resources:
              - name: r
                types: {qty: int}
                pipeline:
                  - call: {module: java.math.BigDecimal, foo: value_of, input: price}
                  - call: {module: java.time.LocalDate, foo: parse, input: day}
                  - call: {module: java.util.UUID, foo: from_string, input: id}
            """;

    @Test
    void decimalsDatesAndUuidsReachTheFunctionsThatTakeThem() {
        Project project = Project.of(TYPED + """
                      - call: {module: operator, foo: mul, input: [price, qty], output: total}
                      - call: {module: graflo.text, foo: replace, input: day, params: {old: "-", new: ""}}
                      - call: {module: graflo.text, foo: upper, input: id}
                      - call: {module: graflo.text, foo: parse_epoch, input: price, output: at, params: {unit: s}}
                      - call: {module: graflo.text, foo: normalize, input: name}
                """);
        Resource resource = project.build().resource();
        String id = "0000000a-0000-0000-0000-000000000000";

        Map<String, ?> record = Map.of("price", "19.99", "qty", "3", "day", "2031-05-01", "id", id, "name", "e\u0301");

        assertThat(project.diagnostics()).isEmpty();
        assertThat(resource.transform(record, failure -> {}))
                .containsEntry("total", new BigDecimal("59.97"))
                .containsEntry("day", "20310501")
                .containsEntry("id", id.replace('a', 'A'))
                .containsEntry("at", Instant.ofEpochMilli(19_990))
                .containsEntry("name", "\u00e9");
    }

    @Test
    void whatCanNeverWorkFailsTheBuild() {
        assertThat(Project.of(TYPED + """
                              - call: {module: operator, foo: mul, input: [day, qty], output: a}
                              - call: {module: graflo.text, foo: upper, input: price, output: b}
                              - call: {module: graflo.text, foo: parse_epoch, input: qty, params: {unit: days}}
                        """).diagnostics())
                .contains("field 'day' holds a date", "field 'price' holds a decimal", "write s, ms, us, ns or excel");
    }
}
