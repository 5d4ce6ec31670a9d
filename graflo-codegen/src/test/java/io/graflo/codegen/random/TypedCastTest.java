package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.map;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A resource has one cast for objects and one for maps, and they give the same vertices, edges, failures and drops. */
class TypedCastTest {
    private static final String FUNCTIONS = """
            package typed;
            public class Own {
                public static String shout(String text) { return text.isEmpty() ? null : text.substring(1) + "!"; }
                public static int size(Object value) { return value.toString().length(); }
                public static Double half(long number) { return number / 2.0; }
            }""";
    private static final String TEXTS = "java.util.List<String>";
    private static final Map<String, String> LISTED = Map.of(
            "String", "STRING", "Long", "INT", "Double", "FLOAT", "Boolean", "BOOL", "java.math.BigDecimal", "DECIMAL");

    @ParameterizedTest
    @MethodSource("io.graflo.codegen.random.Dice#seeds")
    void anObjectGivesWhatTheMapOfItsFieldsGives(long seed, @TempDir Path root) throws ReflectiveOperationException {
        Dice dice = new Dice(seed);
        Map<String, Candidate> candidates = new LinkedHashMap<>();
        for (int i = 0; i < 600; i++) {
            candidates.put("m" + i, candidate(dice, "In" + i));
        }
        project(root.resolve("all"), candidates).generate().diagnostics().stream()
                .filter(Diagnostic::isError)
                .forEach(error -> candidates.remove(error.span().file().stem()));
        assertThat(candidates).hasSizeGreaterThan(2);
        candidates.keySet().retainAll(candidates.keySet().stream().limit(20).toList());

        Built built = project(root.resolve("valid"), candidates).build();
        for (String name : candidates.keySet()) {
            Candidate candidate = candidates.get(name);
            Resource resource = built.manifest(name).resources().get(0);
            Class<?> type = Stream.of(resource.getClass().getDeclaredMethods())
                    .filter(method -> method.getName().equals("cast"))
                    .<Class<?>>map(method -> method.getParameterTypes()[0])
                    .filter(Class::isRecord)
                    .findFirst()
                    .orElseThrow();
            for (int i = 0; i < 40; i++) {
                Map<String, Object> record = candidate.record(dice, 0);
                Object object = candidate.object(type.getConstructors()[0], record);
                assertThat(outcome(resource, type, object))
                        .as("%s%s%s", candidate.manifest, candidate.types, record)
                        .isEqualTo(outcome(resource, Map.class, record));
            }
        }
    }

    private static Project project(Path root, Map<String, Candidate> candidates) {
        Project project = new Project().source(root, "typed.Own", FUNCTIONS);
        String records = candidates.values().stream()
                .filter(each -> !each.listed)
                .map(Candidate::source)
                .collect(Collectors.joining());
        project.source(root, "typed.Inputs", "package typed; public class Inputs {" + records + "}");
        candidates.forEach((name, candidate) -> project.manifest(name, candidate.manifest));
        return project;
    }

    private static Candidate candidate(Dice dice, String className) {
        RandomManifest maker = new RandomManifest(dice);
        boolean listed = dice.oneIn(4);
        Map<String, String> types = new LinkedHashMap<>();
        String manifest = maker.manifest(resource -> {
            for (String field : maker.fields()) {
                String nested = listed ? "Object" : dice.oneIn(3) ? className : "java.util.List<" + className + ">";
                String scalar = dice.word("String String String String Object Long Double Boolean java.math.BigDecimal"
                        + (listed ? "" : " int long Integer"));
                boolean texts = dice.oneIn(maker.descendsInto(field) ? 3 : 12);
                types.put(field, texts ? TEXTS : maker.descendsInto(field) ? nested : scalar);
            }
            types.put("map", "Object");
            List<Object> steps = new ArrayList<>((List<?>) resource.get("pipeline"));
            for (String field : dice.some(dice.below(3), maker.fields())) {
                String foo = dice.word(
                        types.get(field).equals("String")
                                ? "shout shout size lower strip"
                                : types.get(field).contains("ong") ? "half" : "size");
                steps.add(
                        0,
                        map(
                                "call",
                                map(
                                        "module",
                                        foo.equals("lower") || foo.equals("strip") ? "graflo.text" : "typed.Own",
                                        "foo",
                                        foo,
                                        "input",
                                        List.of(field))));
            }
            resource.put("pipeline", steps);
            resource.put(
                    "input",
                    !listed
                            ? "typed.Inputs." + className
                            : types.keySet().stream()
                                    .map(field -> LISTED.containsKey(types.get(field))
                                            ? map("name", field, "type", LISTED.get(types.get(field)))
                                            : types.get(field).equals(TEXTS)
                                                    ? map("name", field, "type", "LIST", "item_type", "STRING")
                                                    : field)
                                    .toList());
        });
        return new Candidate(className, listed, types, manifest, maker);
    }

    private static String outcome(Resource resource, Class<?> type, Object record) throws ReflectiveOperationException {
        Output output = new Output();
        try {
            resource.getClass().getMethod("cast", type, GraphSink.class).invoke(resource, record, output);
        } catch (InvocationTargetException e) {
            assertThat(e.getCause()).isInstanceOf(RecordRejectedException.class);
            return "rejected";
        }
        // Failures and drops come in the order of the steps, which for maps begins with all the transforms.
        Stream<String> failures =
                output.failures().stream().map(failure -> failure.toString().replaceAll("Exception.*", ""));
        List<String> notes = Stream.concat(failures, output.drops().stream().map(Drop::toString))
                .sorted()
                .toList();
        return ("" + output.vertices() + output.edges() + notes)
                .replaceAll("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "<uuid>");
    }

    /** A manifest, and the Java type of each field of its input. */
    private record Candidate(
            String className, boolean listed, Map<String, String> types, String manifest, RandomManifest maker) {
        String source() {
            List<String> components = new ArrayList<>();
            types.forEach((field, type) -> components.add(
                    "@io.graflo.runtime.Name(" + JavaLiterals.string(field) + ") " + type + " f" + components.size()));
            return "public record " + className + "(" + String.join(", ", components) + ") {}\n";
        }

        Map<String, Object> record(Dice dice, int depth) {
            Map<String, Object> loose = maker.record(depth);
            Map<String, Object> record = map();
            types.forEach((field, type) -> record.put(
                    field,
                    switch (type) {
                        case "Object" -> loose.get(field);
                        case "String" ->
                            dice.oneIn(3) && loose.get(field) instanceof String name
                                    ? name
                                    : dice.pick(Arrays.asList("1", " 7", "X", "x", "", " ", "2031-05-01", null));
                        case TEXTS -> dice.pick(Arrays.asList(List.of(), Arrays.asList("1", null, "", "x"), null));
                        case "int" -> dice.below(3);
                        case "Integer" -> dice.pick(Arrays.asList(1, -5, null));
                        case "long" -> (long) dice.below(3);
                        case "Long" -> dice.pick(Arrays.asList(1L, -5L, null));
                        case "Double" -> dice.pick(Arrays.asList(1.0, 2.5, null));
                        case "Boolean" -> dice.pick(Arrays.asList(true, false, null));
                        case "java.math.BigDecimal" ->
                            dice.pick(Arrays.asList(new BigDecimal("1.50"), BigDecimal.TEN, null));
                        default ->
                            depth == 2 || dice.oneIn(6)
                                    ? null
                                    : type.equals(className)
                                            ? record(dice, depth + 1)
                                            : dice.times(2, () -> dice.oneIn(8) ? null : record(dice, depth + 1));
                    }));
            return record;
        }

        Object object(Constructor<?> constructor, Object value) throws ReflectiveOperationException {
            List<Object> parts = new ArrayList<>();
            if (value instanceof List<?> items) {
                for (Object item : items) {
                    parts.add(object(constructor, item));
                }
                return parts;
            } else if (value == null) {
                return null;
            }
            for (String field : types.keySet()) {
                Object part = Dice.asMap(value).get(field);
                parts.add(types.get(field).contains(className) ? object(constructor, part) : part);
            }
            return constructor.newInstance(parts.toArray());
        }
    }
}
