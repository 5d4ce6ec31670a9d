package io.graflo.codegen.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.TransformGrammar.FunctionKeys;
import io.graflo.codegen.yaml.YamlNode;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Derives the JSON Schema of a manifest from the reader's tables. */
final class JsonSchemaWriter {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final List<String> TYPES =
            Arrays.stream(PropertyType.values()).skip(1).map(PropertyType::name).toList();

    /** Values for editors to offer where others are allowed too. */
    private static final Map<BlockKey<?>, List<String>> EXAMPLES = Map.of(
            PropertyKeys.TYPE, TYPES,
            PropertyKeys.ITEM_TYPE, TYPES.subList(0, TYPES.indexOf("LIST")),
            FunctionKeys.MODULE, List.of("builtins", "operator", "graflo.util.transform", "graflo.text"),
            FilterShape.ComparisonKeys.OPERATOR, List.copyOf(FilterShape.OPERATORS.keySet()));

    private final Map<String, Object> definitions = new TreeMap<>();
    private final Map<BlockGrammar, String> names = new HashMap<>();

    /** The text of the schema, with one line for each key of a manifest. */
    static String write() {
        JsonSchemaWriter writer = new JsonSchemaWriter();
        Map<String, Object> root =
                object("$schema", "http://json-schema.org/draft-07/schema#", "title", "GraFlo manifest");
        root.put("if", anyKeyOf(SchemaGrammar.SchemaKeys.GRAPH.spellings));
        root.put("then", writer.schema(SchemaGrammar.SchemaKeys.FORM));
        root.put("else", writer.schema(ManifestKeys.FORM));
        root.put("definitions", writer.definitions);
        return print(root, "", "") + "\n";
    }

    private static String print(Object value, String key, String indent) {
        boolean spread =
                indent.isEmpty() || key.equals("definitions") || key.equals("properties") || key.equals("definition");
        if (!spread || !(value instanceof Map<?, ?> map)) {
            return JSON.writeValueAsString(value);
        }
        String inner = indent + "  ";
        return map.entrySet().stream()
                .map(entry -> {
                    String role = key.equals("definitions")
                            ? "definition"
                            : key.equals("properties") ? "" : (String) entry.getKey();
                    return inner + JSON.writeValueAsString(entry.getKey()) + ": "
                            + print(entry.getValue(), role, inner);
                })
                .collect(Collectors.joining(",\n", "{\n", "\n" + indent + "}"));
    }

    private Map<String, Object> schema(ValueSyntax<?> shape) {
        if (shape instanceof ValueSyntaxes.Simple<?> simple) {
            return object("type", simple.jsonType());
        } else if (shape instanceof ValueSyntaxes.Words words) {
            return object("enum", words.words());
        } else if (shape instanceof ValueSyntaxes.ListOf<?> list) {
            return object("type", "array", "items", schema(list.item()));
        } else if (shape instanceof ValueSyntaxes.MapOf<?> map) {
            return object("type", "object", "additionalProperties", schema(map.value()));
        } else if (shape instanceof ValueSyntaxes.Choice<?, ?> choice) {
            return anyOf(List.of(schema(choice.first()), schema(choice.second())));
        } else if (shape instanceof ValueSyntaxes.Wrapper<?> wrapper) {
            return schema(wrapper.inner());
        } else if (shape instanceof ValueSyntaxes.Unread unread) {
            return unread.kind() == YamlNode.class
                    ? object()
                    : object("type", unread.kind() == YamlNode.Mapping.class ? "object" : "array");
        } else if (shape instanceof ConstantShape) {
            return object();
        } else if (shape instanceof StepShape) {
            return define(
                    "step",
                    () -> anyOf(Arrays.stream(StepKind.values()).map(this::step).toList()));
        } else if (shape instanceof RowStepShape) {
            return anyOf(List.of(step(StepKind.TRANSFORM), schema(DatasetGrammar.RowStepKeys.FORM)));
        } else if (shape instanceof RowFilterShape) {
            return anyOf(List.of(schema(RowFilterShape.OneOfKeys.FORM), schema(FilterShape.ONE)));
        } else if (shape instanceof FilterShape) {
            return define("filter", this::filter);
        }
        BlockGrammar form = (BlockGrammar) shape;
        String name =
                names.computeIfAbsent(form, key -> form.noun().replace("'", "").replace(' ', '_'));
        assertThat(names.values()).as("two forms with one noun").containsOnlyOnce(name);
        return define(name, () -> block(form));
    }

    private Map<String, Object> define(String name, Supplier<Map<String, Object>> schema) {
        if (definitions.putIfAbsent(name, object()) == null) {
            definitions.put(name, schema.get());
        }
        return object("$ref", "#/definitions/" + name);
    }

    private Map<String, Object> block(BlockGrammar form) {
        Map<String, Object> block = closed(properties(form));
        List<Map<String, Object>> required = form.keys().stream()
                .filter(key -> key.presence == BlockKey.Presence.REQUIRED)
                .map(key -> anyKeyOf(key.spellings))
                .toList();
        if (!required.isEmpty()) {
            block.put("allOf", required);
        }
        return block;
    }

    private Map<String, Object> properties(BlockGrammar form) {
        Map<String, Object> properties = object();
        for (BlockKey<?> key : form.keys()) {
            Map<String, Object> value = schema(key.shape);
            Map<String, Object> property =
                    described(key.description, key.presence == BlockKey.Presence.REQUIRED ? value : orNull(value));
            if (EXAMPLES.containsKey(key)) {
                property.put("examples", EXAMPLES.get(key));
            }
            key.spellings.forEach(spelling -> properties.put(spelling, property));
        }
        return properties;
    }

    private Map<String, Object> step(StepKind kind) {
        return define(kind.word() + "_step", () -> {
            Map<String, Object> own = properties(kind.form);
            own.put("type", described("States the kind of the step.", object("enum", List.of(kind.word()))));
            Map<String, Object> all = new LinkedHashMap<>(own);
            kind.wrappers.forEach(wrapper -> all.put(
                    wrapper,
                    described("The keys of " + kind.phrase() + ".", define(kind.word() + "_keys", () -> closed(own)))));
            List<String> signs = new ArrayList<>(kind.wrappers);
            signs.addAll(kind.markers);
            if (kind == StepKind.DESCEND) {
                signs.add("type");
            }
            Map<String, Object> step = closed(all);
            step.putAll(anyKeyOf(signs));
            return step;
        });
    }

    private Map<String, Object> filter() {
        Map<String, Object> filters = schema(FilterShape.LIST);
        Map<String, Object> connectives = object();
        FilterShape.CONNECTIVES.forEach(word -> connectives.put(word, described("Combines filters.", filters)));
        Map<String, Object> combined = closed(connectives);
        String anyCase = FilterShape.CONNECTIVES.stream()
                .map(word -> word.chars()
                        .mapToObj(c -> "[" + (char) c + Character.toUpperCase((char) c) + "]")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("|", "^(", ")$"));
        combined.putAll(object("patternProperties", object(anyCase, filters), "minProperties", 1, "maxProperties", 1));
        return anyOf(List.of(
                define("comparison", () -> block(FilterShape.ComparisonKeys.FORM)),
                define("combination", () -> block(FilterShape.CombinationKeys.FORM)),
                define("connective", () -> combined),
                object("type", "array", "minItems", 2, "maxItems", 3)));
    }

    private static Map<String, Object> closed(Map<String, Object> properties) {
        return object("type", "object", "additionalProperties", false, "properties", properties);
    }

    private static Map<String, Object> orNull(Map<String, Object> schema) {
        if (schema.get("type") instanceof String type) {
            schema.put("type", List.of(type, "null"));
            return schema;
        }
        return schema.isEmpty() ? schema : anyOf(List.of(schema, object("type", "null")));
    }

    /** Draft 7 ignores whatever stands beside a reference. */
    private static Map<String, Object> described(String description, Map<String, Object> schema) {
        Map<String, Object> described = object("description", description);
        described.putAll(schema.containsKey("$ref") ? object("allOf", List.of(schema)) : schema);
        return described;
    }

    private static Map<String, Object> anyKeyOf(List<String> keys) {
        return anyOf(keys.stream().map(key -> object("required", List.of(key))).toList());
    }

    private static Map<String, Object> anyOf(List<Map<String, Object>> choices) {
        List<?> flat = choices.stream()
                .flatMap(choice -> choice.get("anyOf") instanceof List<?> inner ? inner.stream() : Stream.of(choice))
                .toList();
        return choices.size() == 1 ? choices.get(0) : object("anyOf", flat);
    }

    private static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
