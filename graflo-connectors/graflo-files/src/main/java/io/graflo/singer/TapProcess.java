package io.graflo.singer;

import io.graflo.run.RunOptions;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running tap. Its standard error is drained as it comes, or it would block; the end of it explains a failure. */
final class TapProcess implements AutoCloseable {
    private static final int TAIL_BYTES = 2000;

    /** More than is shown is kept, so that no secret is cut before it is masked. */
    private static final int KEPT_BYTES = 8 * TAIL_BYTES;

    /** How long to wait for the end of its standard error, which a process that it started may keep open. */
    private static final long DRAIN_MILLIS = 2000;

    /** A member of the configuration that is named like a secret. */
    private static final Pattern SECRET = Pattern.compile(
            "(?i)\"[^\"]*(?:pass|secret|token|key|credential|url|dsn)[^\"]*\"\\s*:\\s*\"((?:[^\"\\\\]++|\\\\.)++)\"");

    private static final int SHORTEST_SECRET = 4;

    private final String name;
    private final List<Path> temporary;
    private final @Nullable Path config;
    private final Process process;
    private final Process watchdog;
    private final Thread drain;
    private volatile byte[] tail = new byte[0];

    /**
     * Starts the tap.
     *
     * @param arguments what follows {@code --config}
     * @param temporary files that are removed when it ends
     */
    TapProcess(String name, TapCommand tap, List<String> arguments, List<Path> temporary, RunOptions options) {
        this.name = name;
        this.temporary = temporary;
        Path directory = options.directory().toAbsolutePath();
        config = tap.config() == null ? null : directory.resolve(tap.config());
        List<String> command = new ArrayList<>(tap.command());
        try {
            if (config != null) {
                command.addAll(List.of("--config", existing(name, "config file", config)));
            }
            command.addAll(arguments);
            ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
            builder.environment().putAll(options.environment());
            // Our addresses and logins are not the tap's business.
            builder.environment()
                    .keySet()
                    .removeIf(variable -> variable.toUpperCase(Locale.ROOT).startsWith("GRAFLO_"));
            process = builder.start();
            process.getOutputStream().close();
            watchdog = TapWatchdog.start(process);
        } catch (IOException e) {
            removeTemporary();
            throw RunStoppedException.of("cannot start " + name, e);
        } catch (RunStoppedException e) {
            removeTemporary();
            throw e;
        }
        drain = new Thread(this::drain, "graflo-tap-errors");
        drain.setDaemon(true);
        drain.start();
    }

    static String existing(String tap, String what, Path file) {
        if (!Files.exists(file)) {
            throw new RunStoppedException(tap + " has no " + what + " " + file);
        }
        return file.toString();
    }

    private void drain() {
        byte[] read = new byte[1 << 16];
        try (InputStream errors = process.getErrorStream()) {
            for (int count = errors.read(read); count >= 0; count = errors.read(read)) {
                byte[] before = tail;
                int fresh = Math.min(count, KEPT_BYTES);
                int kept = Math.min(before.length, KEPT_BYTES - fresh);
                byte[] both = Arrays.copyOfRange(before, before.length - kept, before.length + fresh);
                System.arraycopy(read, count - fresh, both, kept, fresh);
                tail = both;
            }
        } catch (IOException closed) {
            // The tap was ended, and there is no more to read.
        }
    }

    InputStream output() {
        return process.getInputStream();
    }

    /** Waits for the tap, whose output has ended, and says why it failed; or gives null if it did not. */
    @Nullable
    String await() {
        try {
            int status = process.waitFor();
            drain.join(DRAIN_MILLIS);
            return status == 0 ? null : name + " exited with status " + status + standardError();
        } catch (InterruptedException e) {
            throw new RunStoppedException("the run was interrupted", e);
        }
    }

    /** The end of a message: what the tap last wrote to its standard error, without the secrets of its configuration. */
    String standardError() {
        String said = new String(tail, StandardCharsets.UTF_8).strip();
        for (String secret : secrets()) {
            said = said.replace(secret, "***");
        }
        return said.isEmpty()
                ? ""
                : "; its standard error ends with:\n" + said.substring(Math.max(0, said.length() - TAIL_BYTES));
    }

    private List<String> secrets() {
        try {
            String text = config == null ? "" : new String(Files.readAllBytes(config), StandardCharsets.UTF_8);
            return SECRET.matcher(text)
                    .results()
                    .map(member -> member.group(1))
                    .filter(secret -> secret.length() >= SHORTEST_SECRET)
                    .sorted(Comparator.comparingInt(String::length).reversed())
                    .toList();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + config, e);
        }
    }

    @Override
    public void close() {
        TapWatchdog.end(process.toHandle());
        process.destroyForcibly();
        watchdog.destroyForcibly();
        removeTemporary();
    }

    private void removeTemporary() {
        for (Path file : temporary) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw RunStoppedException.of("cannot remove " + file, e);
            }
        }
    }
}
