package io.graflo.codegen.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.read.Corpus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Whatever the text, reading and checking end in a model or an error, and every finding can be shown. */
class MutatedManifestsTest {
    private static final int TRIES = 1_000;
    private static final List<String> MANIFESTS = manifests();
    private static final List<String> SPLINTERS = List.of(
            ":", ": ", "- ", "\n", "\t", " ", "[", "]", "{", "}", ",", "\"", "'", "#", "&a ", "*a", "<<: ", "!",
            "!!int ", "? ", "|", "---\n", "\\", "\0", "\r", "\u2028", "\uD83D", "%");

    /** A place in a tree that holds a value, and the list or map that it is in. */
    private record Slot(Object value, Consumer<Object> set, Runnable delete, Object parent, Object key) {}

    @Property(tries = TRIES, seed = "1", shrinking = ShrinkingMode.OFF)
    void damagedTextNeverThrows(@ForAll Random random) {
        StringBuilder text = new StringBuilder(pick(MANIFESTS, random));
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(4), random.nextBoolean() ? pick(SPLINTERS, random) : "");
        }
        check(text.toString());
    }

    @Property(tries = TRIES, seed = "2", shrinking = ShrinkingMode.OFF)
    void changedNodesNeverThrow(@ForAll Random random) {
        LoaderOptions options = new LoaderOptions();
        options.setWarnOnDuplicateKeys(false);
        Yaml yaml = new Yaml(options);
        String manifest = pick(MANIFESTS, random);
        Object tree = yaml.load(manifest);
        for (int i = random.nextInt(4); i >= 0 && !slots(tree).isEmpty(); i--) {
            Object donor = yaml.load(random.nextBoolean() ? manifest : pick(MANIFESTS, random));
            mutate(pick(slots(tree), random), pick(slots(donor), random), random);
        }
        check(yaml.dump(tree));
    }

    @SuppressWarnings("unchecked") // SnakeYAML's lists and maps hold anything.
    private static void mutate(Slot slot, Slot donor, Random random) {
        switch (random.nextInt(5)) {
            case 0 -> slot.delete().run();
            case 1 -> slot.set().accept(donor.value());
            case 2 ->
                slot.set()
                        .accept(pick(
                                Arrays.asList(
                                        null,
                                        true,
                                        false,
                                        7,
                                        1.5,
                                        "",
                                        "LIST",
                                        "keys",
                                        "all",
                                        new ArrayList<>(),
                                        new HashMap<>()),
                                random));
            case 3 -> slot.set().accept(new ArrayList<>(Arrays.asList(slot.value(), slot.value())));
            default -> {
                if (slot.parent() instanceof Map) {
                    ((Map<Object, Object>) slot.parent()).put(donor.key(), donor.value());
                } else {
                    ((List<Object>) slot.parent()).add(slot.value());
                }
            }
        }
    }

    @SuppressWarnings("unchecked") // SnakeYAML's lists and maps hold anything.
    private static List<Slot> slots(Object tree) {
        List<Slot> slots = new ArrayList<>();
        if (tree instanceof Map) {
            Map<Object, Object> map = (Map<Object, Object>) tree;
            map.forEach((key, value) ->
                    slots.add(new Slot(value, other -> map.put(key, other), () -> map.remove(key), map, key)));
        } else if (tree instanceof List) {
            List<Object> list = (List<Object>) tree;
            IntStream.range(0, list.size())
                    .forEach(i -> slots.add(
                            new Slot(list.get(i), other -> list.set(i, other), () -> list.remove(i), list, i)));
        }
        List.copyOf(slots).forEach(slot -> slots.addAll(slots(slot.value())));
        return slots;
    }

    private static void check(String text) {
        assertThatCode(() -> {
                    Checked checked = Checked.of(text);
                    assertThat(checked.result().isPresent()
                                    || checked.codes().stream().anyMatch(DiagnosticCode::isError))
                            .isTrue();
                    checked.diagnostics()
                            .forEach(diagnostic -> assertThat(DiagnosticRenderer.render(diagnostic))
                                    .startsWith("test.yaml:"));
                })
                .as(text)
                .doesNotThrowAnyException();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The conformance cases hardly use {@code bindings} and {@code input}, so fixtures that do are added many times. */
    private static List<String> manifests() {
        List<String> manifests = new ArrayList<>(Corpus.valid());
        manifests.addAll(Corpus.invalid());
        for (String name : List.of(
                "bindings",
                "input-fields",
                "filters",
                "edge-steps",
                "edge-types",
                "vertex-types",
                "named-transforms")) {
            try {
                manifests.addAll(Collections.nCopies(
                        20, Files.readString(Path.of("src/test/resources/invalid", name + ".yaml"))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return manifests;
    }
}
