package io.graflo.codegen.emit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.dataset.Pipeline;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Paths and constants in the transforms of a dataset, as the dataset's own steps see them. */
class PathsInRowsTest {
    private static final String MANIFEST = """
            bindings:
              connectors: [{name: src, regex: ".*"}]
            datasets:
              - name: lines
                from: src
                pipeline:
                  - rename: {buyer.login: login}
                  - pluck: {path: $.lines, members: {login: $.login}}
                  - set: {zip: "007"}
              - name: people
                from: src
                pipeline:
                  - call: {module: builtins, foo: int, input: user.pin, output: number}
                  - rename: {user.ssn: ssn}
                  - exclude: [$.user.pin, ssn]
              - name: prices
                from: src
                pipeline: [{call: {module: builtins, foo: float, input: price}}]
            """;

    private static Built built;

    @BeforeAll
    static void build() {
        built = Project.of(MANIFEST).build();
    }

    @Test
    void aReaderKeepsWhatAPathReadsBeforeAPluck() throws Exception {
        assertThat(pipeline("lines").input().read("buyer")).isNotNull();
        Ran.of(pipeline("lines"), Ran.records("{buyer: {login: ann}, lines: [{n: 1}]}"))
                .hasRows("{n: 1, login: ann, zip: '007'}");
    }

    @Test
    void aConstantIsNotLearnedAsIfTheSourceHadWrittenIt() {
        assertThat(pipeline("lines").computed()).contains("zip");
    }

    @Test
    void anExcludedValueThatAPathReadsIsShownNowhere() throws Exception {
        String record = "{user: {pin: secret1, ssn: secret2, name: n}}";
        Ran ran = Ran.of(pipeline("people"), Ran.records(record));
        assertThat(ran.failures()).singleElement().asString().doesNotContain("secret");
        assertThat(pipeline("people").redact(0, Data.record(record)).toString())
                .contains("name")
                .doesNotContain("secret");
    }

    @Test
    void aColumnThatACallParsesIsANumber() {
        assertThat(pipeline("prices").input().readsAsNumber("price")).isTrue();
    }

    private static Pipeline pipeline(String name) {
        return (Pipeline) Ran.dataset(built, name);
    }
}
