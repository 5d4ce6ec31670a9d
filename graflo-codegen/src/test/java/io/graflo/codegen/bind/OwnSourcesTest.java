package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Findings that need the project's Java sources. */
class OwnSourcesTest {
    private static final String HEAD = """
            schema:
              metadata: {name: s}
              graph:
                vertex_config:
                  vertices: [{name: pet, properties: [{name: age, type: INT}, {name: ok, type: BOOL}], identity: [chip]}]
            resources:
              - name: r
                pipeline:
                  - vertex: pet
            """;

    @Test
    void aSyntaxErrorIsShownInPlaceOfWhatFollowsFromIt(@TempDir Path root) {
        String found = project(
                        "module: acme.Body, foo: b, input: a",
                        "module: acme.Head.Inner, foo: b, input: a",
                        "module: acme.Comma, foo: b, input: [a, b], output: c")
                .source(root, "acme.Body", """
                        package acme;
                        public class Body {
                          public static String a(String s) return s; }
                          public static String b(String s) { return s; }
                        }""")
                .source(root, "acme.Head", "package acme;\npublic clas Head {}")
                .source(root, "acme.Comma", "package acme; public class Comma { public static int b(int a int b) {} }")
                .diagnostics();
        assertThat(found)
                .contains("'acme.Body' has a syntax error: " + root.resolve("acme/Body.java") + ":3: ")
                .contains("';' expected", "Head.java:2: ", "Comma.java:1: ")
                .doesNotContain("unknown-", "wrong-arguments");
    }

    @Test
    void hintsLeadToTheClassAndTheLine(@TempDir Path root) {
        String found = project(
                        "module: acme.Fn, foo: hidden, input: a",
                        "module: Fns, foo: hidden, input: a",
                        "module: acme.Fns, foo: hidden, input: a",
                        "module: acme.Fns, foo: member, input: a")
                .source(root, "acme.Fns", """
                        package acme;
                        public class Fns {
                          static String hidden(String s) { return s; }
                          public String member(Missing s) { return ""; }
                        }""")
                .diagnostics();
        Path file = root.resolve("acme/Fns.java");
        assertThat(found.lines().map(String::strip).filter(line -> line.startsWith("hint")))
                .containsExactly(
                        "hint: did you mean 'acme.Fns'?",
                        "hint: did you mean 'acme.Fns'?",
                        "hint: it is declared at " + file + ":3",
                        "hint: it is declared at " + file + ":4");
    }

    @Test
    void anEnumWarnsOnlyIfNoConstantFitsTheProperty(@TempDir Path root) {
        String found = project(
                        "module: acme.Fns, foo: answer, input: a, output: age",
                        "module: acme.Fns, foo: answer, input: a, output: ok")
                .source(root, "acme.Fns", """
                        package acme;
                        public class Fns {
                          public enum Answer { TRUE, PERHAPS }
                          public static Answer answer(String s) { return Answer.TRUE; }
                        }""")
                .diagnostics();
        assertThat(found)
                .containsOnlyOnce("warning [doubtful-type]")
                .contains("a constant of Answer, but property 'age' of vertex 'pet' is INT");
    }

    private static Project project(String... calls) {
        return Project.of(HEAD + "      - call: {" + String.join("}\n      - call: {", calls) + "}\n");
    }
}
