package io.graflo.singer;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;

/**
 * A process of its own that ends a tap, and all that the tap started, when the run's process ends. It learns of that by
 * the end of its standard input, which the system closes even after {@code kill -9}.
 */
final class TapWatchdog {
    private TapWatchdog() {}

    /** The argument is the tap's process id. */
    public static void main(String[] arguments) throws IOException {
        Optional<ProcessHandle> tap = ProcessHandle.of(Long.parseLong(arguments[0]));
        System.in.readAllBytes();
        tap.ifPresent(TapWatchdog::end);
    }

    static void end(ProcessHandle tap) {
        List<ProcessHandle> started = tap.isAlive() ? tap.descendants().toList() : List.of();
        tap.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    static Process start(Process tap) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                classPath(),
                TapWatchdog.class.getName(),
                Long.toString(tap.pid()));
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
