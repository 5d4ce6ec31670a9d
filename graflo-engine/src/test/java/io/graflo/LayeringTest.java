package io.graflo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which packages the engine and the connectors may use, as their sources show. */
class LayeringTest {
    private static final Path ENGINE = Path.of("");
    private static final Path CONNECTORS = Path.of("../graflo-connectors");

    /** The formats that every user needs, and another way to run the engine. */
    private static final Set<String> INSIDERS = Set.of("graflo-files", "graflo-spark");

    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\n]*|\"(?:[^\"\\\\\n]++|\\\\.)*+\"");
    private static final Pattern PACKAGE_OF_TYPE = Pattern.compile("(io\\.graflo(?:\\.[a-z0-9]+)+)\\.[A-Z*]");

    static List<Path> connectors() throws IOException {
        try (Stream<Path> modules = Files.list(CONNECTORS)) {
            return modules.filter(module -> Files.isDirectory(module.resolve("src/main/java")))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Path> plainConnectors() throws IOException {
        return connectors().stream()
                .filter(module -> !INSIDERS.contains(module.getFileName().toString()));
    }

    static Stream<Path> modules() throws IOException {
        return Stream.concat(Stream.of(ENGINE), connectors().stream());
    }

    @ParameterizedTest
    @MethodSource("plainConnectors")
    void aConnectorUsesOnlyTheInterfacesAndTheRuntime(Path module) throws IOException {
        Map<String, Set<String>> uses = uses(module);
        assertThat(uses.values().stream().flatMap(Set::stream).filter(used -> !uses.containsKey(used)))
                .isNotEmpty()
                .allMatch(used -> used.matches("io\\.graflo\\.(spi|runtime)\\b.*"));
    }

    @Test
    void theInterfacesKnowNoCommand() throws IOException {
        assertThat(uses(ENGINE).entrySet())
                .filteredOn(user -> user.getKey().startsWith("io.graflo.spi"))
                .isNotEmpty()
                .allSatisfy(user -> assertThat(user.getValue())
                        .as(user.getKey())
                        .allMatch(used -> used.matches("io\\.graflo\\.(spi|runtime|json)\\b.*")));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void packagesFormNoCircle(Path module) throws IOException {
        Map<String, Set<String>> uses = uses(module);
        assertThat(uses.keySet())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(reachedFrom(name, uses)).doesNotContain(name));
    }

    private static Set<String> reachedFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new TreeSet<>();
        Deque<String> pending = new ArrayDeque<>(uses.get(start));
        while (!pending.isEmpty()) {
            String next = pending.pop();
            if (reached.add(next)) {
                pending.addAll(uses.getOrDefault(next, Set.of()));
            }
        }
        return reached;
    }

    /** For each package of a module, the project's other packages that its code names. */
    private static Map<String, Set<String>> uses(Path module) throws IOException {
        Path root = module.resolve("src/main/java");
        Map<String, Set<String>> uses = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(path -> path.toString().matches(".*(?<!-info)\\.java"))
                    .toList()) {
                String name = root.relativize(file.getParent()).toString().replaceAll("[/\\\\]", ".");
                String code = COMMENT_OR_STRING.matcher(Files.readString(file)).replaceAll("");
                PACKAGE_OF_TYPE
                        .matcher(code)
                        .results()
                        .map(match -> match.group(1))
                        .filter(used -> !used.equals(name))
                        .forEach(uses.computeIfAbsent(name, key -> new TreeSet<>())::add);
            }
        }
        return uses;
    }
}
