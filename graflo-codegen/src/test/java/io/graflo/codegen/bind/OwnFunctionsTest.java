package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.graflo.codegen.testing.Data;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.value.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Calls the functions in the uncompiled sources and in the JDK. A row holds the keys of a call, a record, and either
 * the fields that the view then has or part of the failure's cause. Each table is one manifest.
 */
class OwnFunctionsTest {
    private static final String INPUTS = """
            foo: text      | a: 1.5                    | b: String 1.5
            foo: text      | a: null                   | b: 'null'
            foo: text      | a: [x]                    | fails: not text
            foo: chars     | a: true                   | b: String true
            foo: letter    | a: x                      | b: Character x
            foo: letter    | a: xy                     | fails: not a single character
            foo: tiny      | a: -128                   | b: Byte -128
            foo: tiny      | a: 128                    | fails: does not fit 8 bits
            foo: small     | a: '300'                  | b: Short 300
            foo: int       | a: ' 042 '                | b: Integer 42
            foo: int       | a: 2147483648             | fails: does not fit 32 bits
            foo: int       | a: null                   | fails: primitive
            foo: int       | a: ''                     | fails: primitive
            foo: boxed     | a: ''                     | b: 'null'
            foo: whole     | a: 3.0                    | b: Long 3
            foo: huge      | a: '1e20'                 | b: BigInteger 100000000000000000000
            foo: huge      | a: 1.5                    | fails: not a whole number
            foo: single    | a: '0.1'                  | b: Float 0.1
            foo: single    | a: '1e39'                 | fails: too large
            foo: real      | a: 2                      | b: Double 2.0
            foo: decimal   | a: '12.50'                | b: BigDecimal 12.50
            foo: number    | a: '12'                   | b: Long 12
            foo: number    | a: '12.0'                 | b: Double 12.0
            foo: flag      | a: 'Yes'                  | b: Boolean true
            foo: date      | a: 1 May 2031             | b: LocalDate 2031-05-01
            foo: instant   | a: '2031-05-01 08:30'     | b: 'Instant 2031-05-01T08:30:00Z'
            foo: uuid      | a: 1-2-3-4-5              | fails: not a UUID
            foo: colour    | a: ' green'               | b: Colour GREEN
            foo: colour    | a: BLUE                   | fails: not one of [RED, GREEN]
            foo: any       | a: 7                      | b: Long 7
            foo: ints      | a: ['7']                  | b: Integer 7
            foo: ints      | a: [7, x]                 | fails: item 1
            foo: nested    | a: [[RED], []]            | b: '[[RED], []]'
            foo: set       | a: [b, a, b]              | b: '[b, a]'
            foo: array     | a: [1, x]                 | b: '[1, x]'
            foo: map       | a: {a: 1}                 | b: Long 1
            foo: map       | a: 1                      | fails: not a map
            foo: reals     | a: {a: '1'}               | b: Double 1.0
            foo: many      | a: x                      | b: 'x[]'
            foo: objects   | a: null                   | b: '[null]'
            foo: last      | a: [1, 2]                 | b: 2
            foo: size      | a: [1, 2]                 | b: 2
            foo: inherited | a: x                      | b: base x
            foo: old       | a: x                      | b: x
            foo: older     | a: x                      | b: x
            foo: checked   | a: x                      | fails: no disk
            foo: over      | a: 1                      | b: double
            foo: count     | a: x                      | b: one
            foo: defaults  | a: x                      | b: '[007, 7, null, [a, b], GREEN]'
            foo: defaults, params: {max_length: 9, tags: [null]} | a: x | b: '[007, 9, null, [null], GREEN]'
            foo: many, params: {more: [1, 2]}     | a: x | b: 'x[1, 2]'
            foo: pick, params: {with: x}          | a: x | b: text
            foo: pick, params: {with: -1}         | a: x | b: long
            foo: pick, params: {with: [1]}        | a: x | b: any
            foo: pick, params: {with: true}       | a: x | b: any
            foo: clash, params: {uuid: 00000000-0000-0000-0000-00000000000a} | a: x | b: x00000000-0000-0000-0000-00000000000ax
            foo: least, params: {b: m}            | a: x | b: m
            foo: constants, params: {b: -1, s: 2, i: 3, l: -400, f: 0.5, d: 6, c: "'", exact: '7.10', big: 8, \
                day: '2031-05-01', colour: red, ints: [1, null], colours: [GREEN, RED], rates: {x: 1}, words: [$L], \
                any: {k: [1]}, class: c} | a: x | \
                b: "[-1, 2, 3, -400, 0.5, 6.0, ', 7.10, 8, 2031-05-01, RED, [1, null], [GREEN, RED], {x=1.0}, [$L], {k=[1]}, c]"
            foo: built, params: {pattern: ' ', zone: Europe/Paris, locale: de-CH, format: MMMM HH, later: PT1H} \
                | a: '2031-05-01T08:00Z' | b: MayCH11
            """;

    private static final String RESULTS = """
            foo: length, output: b                   | a: abc          | b: 3
            foo: half, output: b                     | a: 3            | b: 1.5
            foo: initial, output: b                  | a: abc          | b: a
            foo: reversed, output: b                 | a: abc          | b: cba
            foo: weekday, output: b                  | a: '2031-05-01' | b: THURSDAY
            foo: unless_empty, output: b             | a: x            | b: x
            foo: unless_empty, output: b             | a: ''           | b: null
            foo: first_code, output: b               | a: A            | b: 65
            foo: words, output: [b, c]               | a: x y          | b: x, c: y
            foo: words, output: [b, c]               | a: x y z        | fails: 3
            foo: words, output: b, spread: false     | a: x y          | b: [x, y]
            foo: distinct, output: b, spread: false  | a: [y, x, y]    | b: [x, y]
            foo: positive, output: b                 | a: 1            | b: 1
            foo: positive, output: b                 | a: 0            | fails: not positive
            foo: twice, output: [b, c]               | a: 1            | b: 1, c: 1
            foo: parts, output: [b, c, d]            | a: AB           | b: A, c: FRIDAY, d: [65, 66]
            foo: parts, output: [b, c, d]            | a: ''           | fails: null
            """;

    private static final String PIPELINES = """
            {call: {module: zoo.Takes, foo: many, input: [a, x, y], output: b}} | a: a, x: 1, y: '2' | b: 'a[1, 2]'
            {call: {module: zoo.Takes, foo: many, input: [a, x, y], output: b}} | a: a, x: 1, y: z | fails: input 3
            {call: {module: zoo.Takes, foo: count, input: [a, a], output: b}} | a: x | b: two
            {call: {module: zoo.Takes, foo: count, input: [a, a, a], output: b}} | a: x | b: more
            {call: {module: zoo.Takes, foo: sign, input: [a, x], output: b}} | a: 1, x: 2 | b: -1
            {call: {module: zoo.Gives, foo: days, strategy: all}} | a: 1 | a: 1, start: MONDAY
            {call: {module: zoo.Gives, foo: prefixed, target: keys}} | a: 1 | x_a: 1
            {call: {module: zoo.Gives, foo: twice, input: a, spread: false}}, \
                {call: {module: zoo.Gives, foo: left, input: a}} | a: x | a: x
            {call: {module: zoo.Gives, foo: left, input: a}} | a: x | fails: not a Pair
            {call: {module: zoo.Gives, foo: length, input: a}}, {rename: {a: b}}, \
                {call: {module: zoo.Takes, foo: over, input: b}} | a: x | b: long
            {call: {module: zoo.Gives, foo: day, input: a}}, \
                {call: {module: zoo.Takes, foo: either, input: a}} | a: '2031-05-01' | a: date
            {call: {module: builtins, foo: str, input: a}}, \
                {call: {module: zoo.Takes, foo: either, input: a}} | a: 1 | a: text
            {call: {module: my_pkg.transforms, foo: shout, input: a}} | a: x | a: x!
            {call: {module: mapped.helpers, foo: length, input: a}} | a: x | a: 1
            {call: {module: java.lang.Math, foo: pow, input: [a, x], output: b}} | a: 2, x: '3' | b: 8.0
            {call: {module: java.lang.Math, foo: abs, input: a}} | a: -2 | a: 2.0
            {call: {module: builtins, foo: int, input: a}}, \
                {call: {module: java.lang.Math, foo: abs, input: a}} | a: -2 | a: 2
            {call: {module: java.lang.Math, foo: floor_mod, input: [a, x], output: b}} | a: -7, x: 2 | b: 1
            {call: {module: java.lang.Integer, foo: parse_int, input: a}} | a: x | fails: For input string
            {call: {module: java.util.Collections, foo: max, input: a}} | a: [1, 3, 2] | a: 3
            {call: {module: java.util.List, foo: of, input: [a, a], output: b, spread: false}} | a: 1 | b: [1, 1]
            {call: {module: java.lang.String, foo: format, input: [a, x], output: b}} | a: '%03d', x: 7 | b: '007'
            """;

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> convertsInputsAndConstantsToTheParametersTypes() {
        return run(INPUTS, keys -> "{call: {module: zoo.Takes, input: a, output: b, " + keys + "}}");
    }

    @TestFactory
    Stream<DynamicTest> turnsResultsIntoValues() {
        return run(RESULTS, keys -> "{call: {module: zoo.Gives, input: a, " + keys + "}}");
    }

    @TestFactory
    Stream<DynamicTest> findsClassesAndChoosesOverloads() {
        return run(PIPELINES, UnaryOperator.identity());
    }

    private Stream<DynamicTest> run(String table, UnaryOperator<String> steps) {
        List<String[]> rows =
                table.lines().map(line -> line.split("\\s*\\|\\s*", -1)).toList();
        Manifest manifest = Zoo.project(
                        root,
                        IntStream.range(0, rows.size())
                                .mapToObj(i ->
                                        "  - {name: r" + i + ", pipeline: [" + steps.apply(rows.get(i)[0]) + "]}\n")
                                .collect(Collectors.joining("", "resources:\n", "")))
                .build()
                .manifest();
        return IntStream.range(0, rows.size())
                .mapToObj(i -> dynamicTest(
                        String.join(" | ", rows.get(i)), () -> check(manifest.resource("r" + i), rows.get(i))));
    }

    private static void check(Resource resource, String[] row) {
        List<Failure> failures = new ArrayList<>();
        Map<String, Object> view = resource.transform(Data.record("{" + row[1] + "}"), failures::add);
        if (row[2].startsWith("fails: ")) {
            assertThat(failures).as(row[0]).singleElement().asString().contains(row[2].substring("fails: ".length()));
        } else {
            assertThat(failures).as(row[0]).isEmpty();
            assertThat(Values.normalize(Data.record("{" + row[2] + "}")))
                    .asInstanceOf(MAP)
                    .allSatisfy((name, value) -> assertThat(view).as(row[0]).containsEntry((String) name, value));
        }
    }
}
