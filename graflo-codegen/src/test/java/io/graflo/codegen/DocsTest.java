package io.graflo.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.value.Values;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the examples of the manual. A {@code yaml} block is a manifest; with {@code steps} it is a pipeline, and with
 * {@code invalid} the next block has its diagnostics. A {@code text records} block after one has records and their
 * views, and a {@code text graph} block a record and then its vertices and edges. A {@code java} block is part of a
 * file that the build compiles, and so is a {@code yaml excerpt}. {@code GuidesTest} checks what is {@code yaml drafted}.
 */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

    private record Block(String name, String kind, String text) {}

    @TestFactory
    Stream<DynamicTest> manifestsCompileAndGiveWhatTheManualSays() throws IOException {
        List<Block> blocks = blocks();
        List<String> sources = projectFiles(".yaml");
        Project project = project();
        List<DynamicTest> tests = new ArrayList<>();
        List<Block> compiled = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            Block next = blocks.get(Math.min(i + 1, blocks.size() - 1));
            if (block.kind.equals("yaml invalid")) {
                tests.add(dynamicTest(
                        block.name,
                        () -> assertThat(project()
                                        .manifest("example", block.text)
                                        .diagnostics()
                                        .strip())
                                .as(block.name)
                                .isEqualTo(next.text.strip())));
            } else if (block.kind.startsWith("yaml")
                    && !block.kind.equals("yaml drafted")
                    && !isExcerpt(block, sources)) {
                boolean steps = block.kind.equals("yaml steps");
                project.manifest(
                        block.name, steps ? "resources:\n- name: r\n  pipeline:\n" + block.text.indent(2) : block.text);
                compiled.add(new Block(block.name, next.kind, next.text));
            }
        }
        Built built = project.build();
        assertThat(compiled).isNotEmpty();
        compiled.forEach(block -> tests.add(dynamicTest(block.name, () -> run(built.manifest(block.name), block))));
        return tests.stream();
    }

    @TestFactory
    Stream<DynamicTest> javaIsTakenFromFilesThatAreCompiled() throws IOException {
        List<String> sources = projectFiles(".java");
        return blocks().stream()
                .filter(block -> block.kind.equals("java"))
                .map(block -> dynamicTest(
                        block.name,
                        () -> assertThat(isExcerpt(block, sources))
                                .as("%s%n%s", block.name, block.text)
                                .isTrue()));
    }

    @Test
    void theFrontPageShowsARealErrorAndARealSummary() throws IOException {
        List<Block> front = blocks().stream()
                .filter(block -> block.name.startsWith("README"))
                .toList();
        String error = new Project()
                .manifest("shop", front.get(1).text.replace("lower", "lowr"))
                .diagnostics();
        String summary = Files.readString(ROOT.resolve("it/examples/load-files/expected-output.txt"));
        assertThat(front)
                .filteredOn(block -> block.kind.equals("text"))
                .satisfiesExactly(
                        block -> assertThat(block.text.strip()).isEqualTo(error.strip()),
                        block -> assertThat(summary).startsWith(block.text));
    }

    @Test
    void linksLeadToFiles() throws IOException {
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`]*`", ""))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("%s", page)
                            .exists());
        }
    }

    /** The manual's own functions and input classes are test classes. */
    private static Project project() {
        return new Project().dependency(Path.of("target", "test-classes"));
    }

    private static void run(Manifest manifest, Block example) {
        List<String> lines = example.text.lines().toList();
        if (example.kind.equals("text records")) {
            for (String line : lines) {
                String[] sides = line.split("(?<=}) +-> +(?=\\{)", 2);
                assertThat(manifest.resources().get(0).transform(Data.record(sides[0]), failure -> {}))
                        .as("%s: %s", example.name, line)
                        .isEqualTo(Values.normalize(Data.record(sides[1])));
            }
        } else if (example.kind.equals("text graph")) {
            int blank = lines.indexOf("");
            Output output = Output.of(manifest.resources().get(0), String.join("\n", lines.subList(0, blank)));
            assertThat(Stream.concat(output.vertexLines().stream(), output.edgeLines().stream()))
                    .as(example.name)
                    .containsExactlyElementsOf(lines.subList(blank + 1, lines.size()));
        }
    }

    /** Whether one file has the block's paragraphs, whatever their indentation. */
    private static boolean isExcerpt(Block block, List<String> files) {
        List<String> parts = Stream.of(block.text.split("\n\\s*(?:(?://|#) \\.\\.\\.)?\n", -1))
                .map(DocsTest::squeezed)
                .toList();
        return files.stream().anyMatch(file -> parts.stream().allMatch(file::contains));
    }

    private static List<String> projectFiles(String extension) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(ROOT)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(extension)).toList()) {
                if (!file.toString().replace('\\', '/').contains("/target/")) {
                    texts.add(squeezed(Files.readString(file, StandardCharsets.ISO_8859_1)));
                }
            }
        }
        return texts;
    }

    private static String squeezed(String text) {
        return text.replaceAll("[\\s\\P{ASCII}]+", "");
    }

    private static List<Block> blocks() throws IOException {
        List<Block> blocks = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            BLOCK.matcher(text)
                    .results()
                    .forEach(block -> blocks.add(new Block(
                            page.getFileName().toString().replace(".md", "-line-")
                                    + (text.substring(0, block.start()).lines().count() + 1),
                            block.group(1).strip(),
                            block.group(2))));
        }
        return blocks;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(path -> path.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }
}
