package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.asMap;
import static io.graflo.codegen.random.Dice.names;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.function.Builtins;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rules of transform steps, run in the plainest way: on one map, step by step. */
final class ViewModel {
    final Map<String, Cell> view = new LinkedHashMap<>();
    final List<Map<String, Object>> pairs = new ArrayList<>();
    int failures;
    private final Map<String, Object> resource;
    private final Object bare;
    private final ViewModel outer;
    private final Map<String, Cell> arrived;

    /** A field's value, and how it came about. */
    record Cell(Object value, boolean computed, boolean failed) {}

    /** The model's way to reject a record. */
    static final class Rejected extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    ViewModel(Map<String, Object> resource, Object item, ViewModel outer) {
        boolean top = outer == null;
        this.outer = outer;
        this.resource = resource;
        bare = item instanceof Map ? null : item;
        asMap(item).forEach((name, value) -> view.put(name, new Cell(value, false, false)));
        if (top && is("drop_trivial_input_fields")) {
            view.values().removeIf(cell -> cell.value == null || "".equals(cell.value));
        }
        asMap(top ? resource.get("types") : null).forEach((name, type) -> {
            if (view.containsKey(name) && view.get(name).value != null) {
                Object converted = apply((String) type, List.of(view.get(name).value), Map.of());
                reject(converted instanceof Invalid);
                view.put(name, new Cell(converted, false, false));
            }
        });
        arrived = new HashMap<>(view);
    }

    /** The field of that name, or else what the name leads to as a path; null if neither is there. */
    Cell find(String name, Map<String, Cell> fields) {
        if (fields.containsKey(name)) {
            return fields.get(name);
        } else if (isOuter(name)) {
            String rest = name.replaceFirst("^(\\.\\./|\\$\\.)", "");
            Cell cell = outer == null ? find(rest, fields) : outer.fromBelow(rest);
            return cell == null ? null : new Cell(cell.value, false, cell.failed);
        }
        String[] parts = name.split("\\.", -1);
        Map<String, Object> inner = asMap(fields.containsKey(parts[0]) ? fields.get(parts[0]).value : null);
        return parts.length == 2 && inner.containsKey(parts[1]) ? new Cell(inner.get(parts[1]), false, false) : null;
    }

    /** What a descend, or a path from the level below, finds. */
    Cell fromBelow(String name) {
        Map<String, Cell> both = new HashMap<>(arrived);
        both.putAll(view);
        return find(name, both);
    }

    private static boolean isOuter(String name) {
        return name.startsWith("../") || name.startsWith("$.");
    }

    Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        view.forEach((name, cell) -> values.put(name, cell.value));
        return values;
    }

    void run(Map<String, Object> step) {
        Map<String, Object> when = asMap(step.get("when"));
        Cell tested = when.isEmpty() ? null : find((String) when.get("field"), view);
        if (!when.isEmpty()
                && !(tested != null
                        && tested.value instanceof String text
                        && names(when.get("in")).contains(text))) {
            return;
        }
        Map<String, Object> call = asMap(step.get("call"));
        if (step.containsKey("rename")) {
            rename(asMap(step.get("rename")));
        } else if (step.containsKey("set")) {
            asMap(step.get("set")).forEach((name, value) -> view.put(name, new Cell(value, true, false)));
        } else if (call.containsKey("target")) {
            renameKeys(asMap(call.get("keys")));
        } else {
            call(call);
        }
    }

    private void rename(Map<String, Object> moves) {
        Map<String, Cell> written = new HashMap<>();
        moves.forEach((from, to) -> {
            Cell cell = read(from, moves.size() == 1);
            Cell earlier = written.get(to);
            boolean taken = earlier != null && (earlier.failed || !Values.isEmpty(earlier.value));
            if (cell != null && (!taken || cell.failed || !Values.isEmpty(cell.value))) {
                reject(taken && !earlier.failed && !cell.failed && !earlier.value.equals(cell.value));
                written.put((String) to, new Cell(cell.value, true, cell.failed));
            }
        });
        view.keySet().removeAll(moves.keySet());
        view.putAll(written);
    }

    private void renameKeys(Map<String, Object> keys) {
        Map<String, Cell> renamed = new LinkedHashMap<>();
        view.forEach((name, cell) -> {
            boolean selected =
                    names(keys.get("names")).contains(name) == keys.get("mode").equals("include");
            renamed.put(selected ? name.replaceFirst("^x", "") : name, cell);
        });
        if (renamed.size() < view.size()) {
            fail();
        } else {
            view.clear();
            view.putAll(renamed);
        }
    }

    private void call(Map<String, Object> call) {
        List<String> input = names(call.get("input"));
        List<String> output = call.containsKey("output") ? names(call.get("output")) : input;
        Map<String, Cell> written = new HashMap<>();
        if ("all".equals(call.get("strategy"))) {
            write(call, List.of(bare != null ? bare : values()), output, written);
        } else if (call.containsKey("input_groups")) {
            List<?> groups = (List<?>) call.get("input_groups");
            for (int i = 0; i < groups.size(); i++) {
                callOnce(call, names(groups.get(i)), List.of(output.get(i)), written);
            }
        } else if ("each".equals(call.get("strategy"))) {
            input.forEach(field -> callOnce(call, List.of(field), List.of(field), written));
        } else {
            callOnce(call, input, output, written);
        }
        view.putAll(written);
    }

    private void callOnce(
            Map<String, Object> call, List<String> input, List<String> output, Map<String, Cell> written) {
        List<Cell> cells = input.stream()
                .map(field -> read(field, names(call.get("input")).size() == 1))
                .toList();
        if (!cells.contains(null)) {
            write(call, cells.stream().map(Cell::value).toList(), output, written);
        }
    }

    private void write(
            Map<String, Object> call, List<Object> arguments, List<String> output, Map<String, Cell> written) {
        Object result = call.containsKey("foo")
                ? apply((String) call.get("foo"), arguments, asMap(call.get("params")))
                : arguments.get(0);
        Map<String, Object> dress = asMap(call.get("dress"));
        List<String> targets =
                dress.isEmpty() ? output : List.of((String) dress.get("key"), (String) dress.get("value"));
        List<?> parts = !dress.isEmpty()
                ? Arrays.asList(names(call.get("input")).get(0), result)
                : result instanceof List<?> list && !Boolean.FALSE.equals(call.get("spread"))
                        ? list
                        : Collections.singletonList(result);
        if (targets.isEmpty() && result instanceof Map<?, ?>) {
            asMap(result).forEach((name, value) -> written.put(name, new Cell(value, true, false)));
        } else if (result instanceof Invalid || parts.size() != targets.size()) {
            fail();
            targets.forEach(target -> written.put(target, new Cell(null, true, true)));
        } else {
            IntStream.range(0, parts.size())
                    .forEach(i -> written.put(targets.get(i), new Cell(parts.get(i), true, false)));
            if (!dress.isEmpty()) {
                pairs.add(Dice.map(targets.get(0), parts.get(0), targets.get(1), result));
            }
        }
    }

    private Cell read(String field, boolean takesBareItem) {
        Cell found = find(field, view);
        Cell cell = found == null && takesBareItem && bare != null && !isOuter(field)
                ? new Cell(bare, false, false)
                : found;
        reject(cell == null && is("fail_fast"));
        return cell;
    }

    private void fail() {
        reject(Boolean.FALSE.equals(resource.get("tolerate_transform_errors")));
        failures++;
    }

    private boolean is(String option) {
        return Boolean.TRUE.equals(resource.get(option));
    }

    static void reject(boolean condition) {
        if (condition) {
            throw new Rejected();
        }
    }

    /** The functions have tests of their own, so the model calls the real ones. */
    private static Object apply(String function, List<Object> arguments, Map<String, Object> params) {
        Object x = arguments.get(0);
        return switch (function) {
            case "int" -> Builtins.toInt(x);
            case "str" -> Builtins.str(x);
            case "len" -> Builtins.len(x);
            case "list" -> Builtins.list(x);
            case "divmod" -> Builtins.divmod(x, arguments.get(1));
            case "max" -> Builtins.max(x, arguments.get(1));
            default -> Builtins.dict(x, params);
        };
    }
}
