package io.graflo.codegen.emit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.input.Projection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the compiler works out about the fields that steps read, write and remove. */
class StepAnalysisTest {
    private static Built built;

    @BeforeAll
    static void build() throws IOException {
        built = Project.of(Files.readString(Path.of("src/test/resources/datasets/traced.yaml")))
                .build();
    }

    private static Pipeline pipeline(String name) {
        return (Pipeline) Ran.dataset(built, name);
    }

    private static String redacted(String name, String record) {
        return Ran.normal(List.of(pipeline(name).redact(0, Ran.records(record).get(0))))
                .toString();
    }

    @Test
    void anExcludedValueIsTracedBackThroughAPathAndADress() {
        assertThat(redacted("moved_out", "{buyer: {name: Ann, phone: p1}, cards: [{number: n1, brand: Visa}]}"))
                .contains("Ann", "Visa")
                .doesNotContain("p1", "n1");
        assertThat(redacted("dressed", "{id: kept, pin: p1}")).contains("kept").doesNotContain("p1");
    }

    @Test
    void aFailedCallOnAnExcludedPathShowsNoValue() throws Exception {
        Ran ran = Ran.of(pipeline("called"), Ran.records("{buyer: {phone: p1, age: old}}"));

        assertThat(ran.failures()).hasSize(2);
        assertThat(ran.failures().toString()).contains("old").doesNotContain("p1");
    }

    @Test
    void aPathIsReadFromTheSourceBeforeAPluck() {
        assertThat(pipeline("lines").input().projection().fields())
                .containsEntry("buyer", Projection.of(List.of("name")));
    }

    @Test
    void aParentKeyIsFoundThroughAPathAndAConstant() throws Exception {
        Ran ran = Ran.of(pipeline("lines"), Ran.records("{meta: {id: a7}, lines: []}"));

        assertThat(ran.parents()).singleElement().satisfies(parent -> {
            assertThat(parent.get("order")).isEqualTo("a7");
            assertThat(parent.get("shop")).isEqualTo("north");
        });
    }

    @Test
    void anExcludeIsTracedForwardToTheStoredColumns() {
        List<List<String>> paths = pipeline("stored").excludedColumns();
        List<String> whole = paths.stream()
                .filter(path -> path.size() == 1)
                .map(path -> path.get(0))
                .toList();

        assertThat(List.of("tel", "cost", "cost__net", "by__phone"))
                .allMatch(column -> whole.stream().anyMatch(column::matches));
        assertThat(List.of("who", "sku", "all", "by__name"))
                .noneMatch(column -> whole.stream().anyMatch(column::matches));
        assertThat(paths).contains(List.of("all", ".*", "cost"));
    }

    @Test
    void aFieldHasAColumnOnlyIfStepsLeaveItsValue() {
        Pipeline described = pipeline("described");

        assertThat(List.of("id", "a", "b", "other").stream().map(field -> described.columnOf(field, false)))
                .containsExactly("order_id", "b", "a", "other");
        assertThat(List.of("order_id", "x", "y", "source", "total", "was", "now", "secret", "noise"))
                .allMatch(field -> described.columnOf(field, false) == null);
        assertThat(described.columnOf("other", true)).isNull();
        assertThat(pipeline("plucked").columnOf("id", false)).isNull();
    }

    @Test
    void constantsAndResultsAreComputed() {
        assertThat(pipeline("floats").computed()).containsExactly("rate", "sum");
    }

    @Test
    void theFirstTransformsNameTheFieldsThatALocaleReads() {
        assertThat(pipeline("floats").input().readsAsNumber("total")).isTrue();
    }

    @Test
    void aConstantHidesTheSourcesCursorOnlyIfItReplacesIt() {
        assertThat(pipeline("stamped").cursorField()).isEqualTo("at");
        assertThat(pipeline("restamped").cursorField()).isNull();
    }
}
