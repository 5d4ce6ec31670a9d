package io.graflo.files.singer;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A process of its own that ends a tap, and all that the tap started, when the run's process ends. It learns of that by
 * the end of its standard input, which the system closes even after {@code kill -9}.
 */
final class TapWatchdog {
    private static final long FOLLOW_NANOS = 1_000_000_000;

    private TapWatchdog() {}

    /** The arguments are the files to remove after the tap, and the first line of the input is its process id. */
    public static void main(String[] arguments) throws IOException {
        Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
        // A hook also runs when a signal to the whole process group ends this process first.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            family.forEach(TapWatchdog::end);
            Stream.of(arguments).map(File::new).forEach(File::delete);
        }));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        Optional.ofNullable(input.readLine())
                .map(Long::parseLong)
                .flatMap(ProcessHandle::of)
                .ifPresent(family::add);
        Thread follower = new Thread(() -> follow(family));
        follower.setDaemon(true);
        follower.start();
        input.transferTo(Writer.nullWriter());
    }

    /** A tap that dies of its broken pipe leaves orphans, which can then no longer be found from it. */
    private static void follow(Set<ProcessHandle> family) {
        List<ProcessHandle> tap = List.copyOf(family);
        while (true) {
            family.removeIf(member -> !member.isAlive());
            tap.stream()
                    .filter(ProcessHandle::isAlive)
                    .flatMap(ProcessHandle::descendants)
                    .forEach(family::add);
            LockSupport.parkNanos(FOLLOW_NANOS);
        }
    }

    static void end(ProcessHandle tap) {
        List<ProcessHandle> started = tap.isAlive() ? tap.descendants().toList() : List.of();
        tap.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    /** Tells a watchdog its tap. One that has ended already guards nothing, and the tap runs even so. */
    static void watch(Process watchdog, Process tap) {
        PrintStream input = new PrintStream(watchdog.getOutputStream(), true, StandardCharsets.US_ASCII);
        input.print(tap.pid() + "\n");
    }

    /** It starts before its tap, since starting a process takes long enough to be killed meanwhile. */
    static Process start(List<Path> temporary) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                classPath(),
                TapWatchdog.class.getName());
        temporary.forEach(file -> builder.command().add(file.toAbsolutePath().toString()));
        builder.environment()
                .keySet()
                .removeIf(variable -> variable.startsWith("GRAFLO_") || variable.matches(".*JAVA.*_OPTIONS"));
        return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static String classPath() {
        CodeSource source = TapWatchdog.class.getProtectionDomain().getCodeSource();
        return source != null && source.getLocation().getProtocol().equals("file")
                ? Path.of(URI.create(source.getLocation().toString().replace(" ", "%20")))
                        .toString()
                : System.getProperty("java.class.path");
    }
}
