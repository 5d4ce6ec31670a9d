package io.graflo.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Times contenders in turns, so that a change in the machine's load meets them all. */
public final class Race {
    private final Map<String, Run> runs = new LinkedHashMap<>();
    private final Map<String, Run> preparations = new HashMap<>();

    /** Adds a contender, with what must happen before each of its runs and is not timed. */
    public Race add(String name, Run preparation, Run run) {
        preparations.put(name, preparation);
        runs.put(name, run);
        return this;
    }

    /** Adds a program that writes to {@code output}, which is removed before each of its runs. */
    public Race add(String name, Path output, Program program) {
        return add(name, () -> Folders.delete(output), program::run);
    }

    /** Runs each contender that often, and gives its median time in seconds. */
    public Function<String, Double> medians(int rounds) throws Exception {
        Map<String, List<Double>> seconds = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Run> contender : runs.entrySet()) {
                Objects.requireNonNull(preparations.get(contender.getKey())).run();
                long start = System.nanoTime();
                contender.getValue().run();
                seconds.computeIfAbsent(contender.getKey(), name -> new ArrayList<>())
                        .add((System.nanoTime() - start) / 1e9);
            }
        }
        return name -> Objects.requireNonNull(seconds.get(name), name).stream()
                .sorted()
                .toList()
                .get(rounds / 2);
    }

    /** Something to do. */
    @FunctionalInterface
    public interface Run {
        /** Does it. */
        void run() throws Exception;
    }
}
