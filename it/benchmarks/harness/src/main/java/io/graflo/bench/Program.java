package io.graflo.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A child process, whose start counts in its time. */
public record Program(List<String> command) {
    /** The jars that a user of {@code graflo-files} has, as a pattern for {@link #java}. */
    public static final String FILES = "graflo-runtime|graflo-engine|graflo-files|fastcsv|tools.jackson|harness";

    private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("->(\\d+)M\\(");

    /** A JVM with default settings, and only those entries of this class path in which the pattern is found. */
    public static Program java(String jars, Class<?> main, Object... arguments) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(Pattern.compile(jars + "|target.classes$").asPredicate())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath, main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new Program(command);
    }

    /** {@code ingest} of one file, as a user's program would run it. */
    public static Program ingest(Workload workload, Path input, Object target, String... options) {
        Stream<Object> arguments = Stream.of(workload.id(), "ingest", workload.id() + "=" + input, "--to", target);
        return java(
                FILES,
                Workload.class,
                Stream.concat(arguments, Stream.of(options)).toArray());
    }

    /** The same program with more options for its JVM. */
    public Program with(String... options) {
        List<String> longer = new ArrayList<>(command);
        longer.addAll(1, List.of(options));
        return new Program(longer);
    }

    /** Runs it, and stops the benchmark with its output unless it succeeds. */
    public String run() throws IOException, InterruptedException {
        Path log = Folders.fresh("output.log");
        Process process = new ProcessBuilder(command)
                .directory(log.resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed:\n" + Files.readString(log));
        }
        return Files.readString(log);
    }

    /** CPU seconds: those of a process, its compilers and collectors included, and those of its busiest Java thread. */
    public record Usage(double cpu, double busiest) {}

    /** Runs it, and gives the CPU time that it took. */
    public Usage usage() throws IOException, InterruptedException {
        List<String> metered = new ArrayList<>(command);
        metered.add(command.indexOf("-cp") + 2, CpuMeter.class.getName());
        String output = new Program(metered).run();
        String[] nanos =
                output.substring(output.lastIndexOf(CpuMeter.MARK)).strip().split(" ", -1);
        return new Usage(Long.parseLong(nanos[1]) / 1e9, Long.parseLong(nanos[2]) / 1e9);
    }

    /** Runs it in a heap of that many megabytes, and gives the most that were in use after a collection. */
    public int peakHeap(long megabytes) throws IOException, InterruptedException {
        return HEAP_AFTER_COLLECTION
                .matcher(with("-Xmx" + megabytes + "m", "-Xlog:gc").run())
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElseThrow();
    }
}
