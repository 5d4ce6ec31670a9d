package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.graflo.codegen.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * What binding reports. A row holds a resource's keys and then its findings, each as a code and part of its text; a row
 * with none must be free of them. Each table is one manifest, with one line per resource.
 */
class FindingsTest {
    private static final String HEAD = """
            schema:
              metadata: {name: shop}
              graph:
                vertex_config:
                  vertices:
                    - {name: user, properties: [id, email, {name: age, type: INT}], identity: [id]}
                    - {name: post, properties: [url, {name: tags, type: LIST, item_type: STRING}], identity: [url]}
                    - {name: note, properties: [text], hash_identity_properties: [text]}
                    - {name: mark, properties: [metric, amount], identity: [metric]}
                edge_config:
                  edges: [{source: user, target: post, properties: [{name: score, type: INT}]}]
            transforms:
              - {name: join, module: zoo.Gives, foo: join_name, params: {sep: '-'}}
            resources:
            """;

    private static final String CALLS = """
            module: zoo.Tkaes, foo: text              | unknown-module did you mean 'zoo.Takes'?
            module: mapped.helper, foo: text          | unknown-module did you mean 'mapped.helpers'?
            module: mapped.lost, foo: text            | unknown-module stands for class zoo.Lost
            module: 'a b/c', foo: text                | unknown-module no module or class
            module: Loose, foo: same                  | unusable-function is in the unnamed package
            module: zoo.Faulty.Hidden, foo: same      | unusable-function is not public
            module: jdk.internal.misc.VM, foo: x      | unusable-function is not exported
            module: zoo.Gives, foo: unless_emtpy      | unknown-function did you mean 'unless_empty'?
            module: zoo.Takes, foo: integer           | unknown-function has no function
            module: builtins, foo: to_int             | unknown-function has no function
            module: builtins, foo: lower              | unknown-function module 'graflo.text' has one
            module: zoo.Faulty, foo: shy              | unusable-function not public
            module: zoo.Faulty, foo: instance         | unusable-function not static
            module: zoo.Faulty, foo: nothing          | unusable-function void
            module: zoo.Faulty, foo: risky            | unusable-function Throwable
            module: zoo.Faulty, foo: optional         | unusable-function never an Optional
            module: zoo.Faulty, foo: primitives       | unusable-function never int[]
            module: zoo.Faulty, foo: keyed            | unusable-function keys of a map are text
            module: zoo.Faulty, foo: bad_default      | unusable-function @Default of its parameter 'count'
            module: zoo.Faulty, foo: takes_secret     | unusable-function Secret is not public
            module: zoo.Faulty, foo: constant         | wrong-arguments takes no input
            module: zoo.Takes, foo: either            | ambiguous-function either(String value) or either(LocalDate value)
            module: zoo.Gives, foo: join_name    | wrong-arguments joinName(String first, String last, String sep = " ")
            module: zoo.Takes, foo: text, params: {value: x}               | wrong-arguments gets 'value' twice
            module: zoo.Takes, foo: defaults, params: {max_lenght: 1}      | wrong-arguments did you mean 'maxLength'?
            module: zoo.Takes, foo: defaults, params: {max_length: 1, maxLength: 1} | wrong-arguments twice
            module: java.lang.Math, foo: pow, params: {b: 2}               | wrong-arguments JDK take only inputs
            module: operator, foo: add, params: {b: 2}                     | wrong-arguments only from input
            module: builtins, foo: dict, params: {x: 2}
            module: builtins, foo: dict, params: {x: [9223372036854775808]} | invalid-parameter 64 bits
            module: zoo.Takes, foo: defaults, params: {code: 7}            | invalid-parameter put it in quotes
            module: zoo.Takes, foo: defaults, params: {max_length: null}   | invalid-parameter cannot be null
            module: zoo.Takes, foo: defaults, params: {max_length: 3000000000} | invalid-parameter 32 bits
            module: zoo.Takes, foo: defaults, params: {tags: [1], colour: x} | invalid-parameter item 0 | invalid-parameter one of RED, GREEN
            module: zoo.Takes, foo: built, params: {pattern: '(', zone: Mars, locale: a_b, format: b, later: 1h} \
                | invalid-parameter regular expression | invalid-parameter time zone | invalid-parameter language tag \
                | invalid-parameter date pattern | invalid-parameter duration
            module: graflo.text, foo: parse_number, params: {locale: '?'}  | invalid-parameter 'locale'
            module: zoo.Gives, foo: parts, output: [b, c]                  | result-mismatch 3 components
            module: zoo.Gives, foo: parts                                  | result-mismatch spread: false
            module: zoo.Gives, foo: length, output: [b, c]                 | result-mismatch gives an integer
            module: zoo.Faulty, foo: secret, output: [b, c]                | result-mismatch is not public
            module: builtins, foo: int, output: [b, c]                     | doubtful-result 2 targets
            module: graflo.util.transform, foo: parse_date_conf            | doubtful-result 3 items
            use: join                                                      | wrong-arguments no value for 'last'
            """;

    private static final String TYPES = """
            pipeline: [{call: {use: join, input: [a, b, c], output: d}}] | wrong-arguments 'join' passes it here
            pipeline: [{call: {module: builtins, foo: min, input: [a, b], output: c, params: {default: 0}}}] \
                | wrong-arguments no parameter 'default' when it gets 2 inputs
            pipeline: [{call: {module: zoo.Gives, foo: length, target: keys}}] | result-mismatch has to give a name
            pipeline: [{call: {module: zoo.Takes, foo: any, strategy: all}}] | result-mismatch has to give a map
            pipeline: [{call: {module: zoo.Takes, foo: text, strategy: all, output: a}}] | type-mismatch is a map
            types: {a: list}, pipeline: [{call: {module: zoo.Takes, foo: int, input: a}}] | type-mismatch holds a list
            types: {a: list}, pipeline: [{call: {module: builtins, foo: abs, input: a}}] | doubtful-type holds a list
            types: {a: int}, pipeline: [{key: a, pipeline: [{call: {module: builtins, foo: len, output: n}}]}] \
                | doubtful-type is an integer
            types: {age: list}, pipeline: [{vertex: user}] | doubtful-type 'age' of vertex 'user' is INT
            types: {id: list}, pipeline: [{vertex: user}] | doubtful-type part of its identity
            types: {a: int}, pipeline: [{when: {field: a, in: ['1']}, rename: {b: c}}] | doubtful-type only text
            pipeline: [{call: {module: zoo.Gives, foo: day, input: a}}, {rename: {a: age}}, {vertex: user}] \
                | type-mismatch holds a date
            pipeline: [{call: {module: zoo.Gives, foo: words, input: tags}}, {vertex: post}] | type-mismatch spread: false
            pipeline: [{call: {module: zoo.Gives, foo: words, input: tags, spread: false}}, {vertex: post}]
            pipeline: [{call: {module: zoo.Gives, foo: day, input: score}}, {vertex: user}, {vertex: post}] \
                | type-mismatch 'score' of the edge
            pipeline: [{when: {field: k, in: [x]}, call: {module: zoo.Gives, foo: day, input: age}}, {vertex: user}]
            pipeline: [{call: {module: zoo.Gives, foo: day, input: a, output: b}}, \
                {when: {field: k, in: [x]}, call: {module: zoo.Takes, foo: int, input: b}}]
            """;

    private static final String FIELDS = """
            pipeline: [{rename: {a: b}}, {call: {module: builtins, foo: int, input: a}}] | unknown-field 'a' becomes 'b' here
            pipeline: [{rename: {id: key}}, {vertex: user}] | unfillable-identity never get an identity
            pipeline: [{rename: {a: b, b: a}}, {rename: {a: c}}]
            pipeline: [{when: {field: k, in: [x]}, rename: {a: b}}, {rename: {a: c}}]
            pipeline: [{key: k, pipeline: [{rename: {a: b}}, {rename: {a: c}}]}]
            pipeline: [{rename: {a: b}}, {key: a, pipeline: [{vertex: user}]}]
            input: [reading], pipeline: [{call: {module: builtins, foo: int, input: raeding, output: id}}, {vertex: user}] \
                | unknown-field did you mean 'reading'?
            input: [a], pipeline: [{rename: {a: b}}, {rename: {a: c}}] | unknown-field read 'b' instead
            input: [a], types: {b: int}, pipeline: [{when: {field: c, in: [x]}, rename: {a: d}}] \
                | unknown-field 'b' | unknown-field 'c'
            input: [id], pipeline: [{key: posts, pipeline: [{vertex: post}]}] | unknown-field 'posts'
            input: [key], pipeline: [{vertex: user, from: {id: kye}}] | unknown-field did you mean 'key'?
            input: [id], pipeline: [{type_field: kind}] | unknown-field 'kind'
            input: [id, url], pipeline: [{vertex: user}, {vertex: post}, {from: user, to: post, relation_field: how}] \
                | unknown-field 'how'
            input: [id, {name: posts, fields: [url, how]}], pipeline: [{vertex: user}, \
                {key: posts, pipeline: [{vertex: post}]}, {from: user, to: post, relation_field: how}]
            input: [{name: posts, type: LIST, fields: [url]}], pipeline: [{vertex: post}] \
                | unfillable-identity a field inside 'posts'
            input: [id, {name: posts, fields: [url]}], pipeline: [{key: posts, pipeline: [{rename: {id: x}}]}] \
                | unknown-field enclosing level
            input: [txet], pipeline: [{vertex: note}] | unfillable-identity did you mean 'txet'?
            input: [id, emial], pipeline: [{vertex: user}] | not-a-property from: {email: emial}
            input: [id], pipeline: [{vertex: user}]
            input: [id, {name: age, type: DATE}], pipeline: [{vertex: user}] | type-mismatch holds a date
            input: [{name: urls, type: LIST, item_type: STRING}], \
                pipeline: [{key: urls, pipeline: [{rename: {it: url}}, {vertex: post}]}]
            input: [{name: urls, type: LIST, item_type: STRING}], pipeline: [{key: urls, pipeline: [{vertex: post}]}]
            input: [posts], pipeline: [{key: posts, pipeline: [{rename: {a: b, c: d}}, {vertex: post}]}]
            input: [depth], pipeline: [{call: {input: depth, dress: {key: metric, value: amount}}}, \
                {rename: {metric: other}}, {vertex: mark}]
            input: [userId], pipeline: [{call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}}, \
                {rename: {user_id: a, userId: b}}] | unknown-field 'userId' becomes 'user_id' here
            input: [a], pipeline: [{call: {module: graflo.text, foo: upper, target: keys, keys: b}}] | unknown-field 'b'
            input: [a], pipeline: [{call: {module: zoo.Gives, foo: prefixed, target: keys}}, {vertex: user}]
            input: [a], pipeline: [{call: {module: zoo.Gives, foo: days, strategy: all}}, {rename: {start: b}}]
            input: shop.Basket, pipeline: [{key: earlier, pipeline: [{key: entries, pipeline: [{rename: {unit_cots: x}}]}]}] \
                | unknown-field did you mean 'unitCost'?
            input: shop.Basket, pipeline: [{rename: {email: x}}] | unknown-field did you mean 'e-mail'?
            input: shop.Baskte, pipeline: [{rename: {a: b}}] | invalid-input did you mean 'shop.Basket'?
            input: zoo.Faulty.Secret, pipeline: [{rename: {a: b}}] | invalid-input is not public
            input: zoo.Gives, pipeline: [{rename: {a: b}}] | invalid-input has no components
            input: java.lang.String, pipeline: [{rename: {a: b}}] | invalid-input not a record or a bean
            """;

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> checksCallsAgainstSignatures() {
        return run(CALLS, keys -> "pipeline: [{call: {input: a, " + keys + "}}]");
    }

    @TestFactory
    Stream<DynamicTest> followsTypes() {
        return run(TYPES, UnaryOperator.identity());
    }

    @TestFactory
    Stream<DynamicTest> followsFields() {
        return run(FIELDS, UnaryOperator.identity());
    }

    @Test
    void reportsANamedTransformsFaultOnceAndAtTheEntry() {
        List<Diagnostic> found = findings("""
                transforms:
                  - {name: used, module: builtins, foo: round, params: {digits: 1}}
                  - {name: unused, module: builtins, foo: round, params: {ndigits: x}}
                  - {name: incomplete, module: graflo.util.transform, foo: remove_prefix}
                resources:
                  - {name: r, pipeline: [{call: {use: used, input: a}}, {call: {use: used, input: b}}]}
                """);

        assertThat(found)
                .map(finding -> finding.span().line() + " " + finding.code().id())
                .containsExactly("2 wrong-arguments", "3 invalid-parameter");
    }

    private Stream<DynamicTest> run(String table, UnaryOperator<String> keys) {
        List<List<String>> rows = table.lines()
                .map(line -> List.of(line.split("\\s*\\|\\s*", -1)))
                .toList();
        List<Diagnostic> found = findings(IntStream.range(0, rows.size())
                .mapToObj(
                        i -> "  - {name: r" + i + ", " + keys.apply(rows.get(i).get(0)) + "}\n")
                .collect(Collectors.joining("", HEAD, "")));
        long firstLine = HEAD.lines().count() + 1;
        return IntStream.range(0, rows.size())
                .mapToObj(i -> dynamicTest(
                        rows.get(i).get(0),
                        () -> check(
                                rows.get(i),
                                found.stream()
                                        .filter(finding -> finding.span().line() == firstLine + i)
                                        .toList())));
    }

    private List<Diagnostic> findings(String manifest) {
        return Zoo.project(root, manifest).generate().diagnostics();
    }

    private static void check(List<String> row, List<Diagnostic> found) {
        List<String> texts = found.stream()
                .map(finding -> finding.code().id() + " " + finding.message() + " " + finding.hint() + " "
                        + finding.notes().stream().map(Diagnostic.Note::message).toList())
                .toList();
        assertThat(texts).as(row.get(0)).zipSatisfy(row.subList(1, row.size()), (text, expected) -> {
            String[] parts = expected.split(" ", 2);
            assertThat(text).startsWith(parts[0] + " ").contains(parts[1]);
        });
    }
}
