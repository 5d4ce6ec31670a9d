package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.map;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes valid transform steps over a few fields, so that they meet often. */
final class RandomTransforms {
    private final Dice dice;
    private final List<String> fields;
    private final List<String> readable;

    /** Steps write the fields, and read them and the paths. */
    RandomTransforms(Dice dice, List<String> fields, List<String> paths) {
        this.dice = dice;
        this.fields = fields;
        this.readable = Stream.of(fields, fields, paths).flatMap(List::stream).toList();
    }

    Map<String, Object> step() {
        Map<String, Object> step = dice.oneIn(4)
                ? map("rename", rename())
                : dice.oneIn(8) ? map("set", map(dice.pick(fields), value())) : map("call", call());
        dice.maybe(
                5,
                step,
                "when",
                () -> map("field", read(), "in", dice.some(1 + dice.below(2), List.of("1", "x", "7"))));
        return step;
    }

    /** A field or a path. */
    String read() {
        return dice.pick(readable);
    }

    Object value() {
        return dice.pick(Arrays.asList(
                "1", "7", "x", "", " 2", null, 0L, 1L, 5L, -3L, 2.5, true, List.of(4L), List.of("p", "q")));
    }

    private Map<String, Object> rename() {
        Map<String, Object> moves = map();
        dice.times(1 + dice.below(3), this::read).forEach(field -> moves.put(field, dice.pick(fields)));
        return moves;
    }

    private Map<String, Object> call() {
        String unary = dice.word("int str len list");
        return switch (dice.below(11)) {
            case 0 -> builtin(unary, "input", List.of(read()));
            case 1 -> builtin(unary, "input", List.of(read()), "output", fields(1), "spread", dice.oneIn(2));
            case 2 -> builtin(unary, "input", fields(2), "strategy", "each");
            case 3 -> builtin("divmod", "input", fields(2), "output", fields(2));
            case 4 -> builtin("max", "input_groups", List.of(fields(2), fields(2)), "output", fields(2));
            case 5, 6 -> builtin(unary, "input", fields(1), "dress", dress());
            case 7 -> map("input", fields(1), "dress", dress());
            case 8 -> builtin("dict", "strategy", "all", "params", map(dice.pick(fields), value()));
            case 9 -> builtin("len", "strategy", "all", "output", fields(1));
            default ->
                map(
                        "module", "graflo.util.transform",
                        "foo", "remove_prefix",
                        "params", map("prefix", "x"),
                        "target", "keys",
                        "keys",
                                dice.oneIn(2)
                                        ? map("mode", "all")
                                        : map("mode", dice.word("include exclude"), "names", fields(2)));
        };
    }

    private Map<String, Object> dress() {
        List<String> pair = dice.oneIn(3) ? fields(2) : fields.subList(0, 2);
        return map("key", pair.get(0), "value", pair.get(1));
    }

    private List<String> fields(int count) {
        return dice.some(count, fields);
    }

    private static Map<String, Object> builtin(String foo, Object... rest) {
        Map<String, Object> call = map("module", "builtins", "foo", foo);
        call.putAll(map(rest));
        return call;
    }
}
