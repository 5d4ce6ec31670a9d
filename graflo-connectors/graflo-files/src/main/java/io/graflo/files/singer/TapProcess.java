package io.graflo.files.singer;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A running tap. Its standard error is drained as it comes, or it would block; the end of it explains a failure. */
final class TapProcess implements AutoCloseable {
    private static final int TAIL_BYTES = 2000;

    /** More than is shown is kept, so that no secret is cut before it is masked. */
    private static final int KEPT_BYTES = 8 * TAIL_BYTES;

    /** How long to wait for the end of its standard error, which a process that it started may keep open. */
    private static final long DRAIN_MILLIS = 2000;

    private final String name;
    private final List<Path> temporary;
    private final TapSecrets secrets;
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
    TapProcess(String name, TapCommand tap, List<String> arguments, List<Path> temporary, SourceContext context) {
        this.name = name;
        this.temporary = temporary;
        Path directory = context.directory().toAbsolutePath();
        Path config = tap.config() == null ? null : directory.resolve(tap.config());
        List<String> command = new ArrayList<>(tap.program());
        List<Process> started = new ArrayList<>();
        try {
            if (config != null) {
                command.addAll(List.of("--config", existing(name, "config file", config)));
            }
            command.addAll(arguments);
            ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
            builder.environment().putAll(context.environment());
            // Our addresses and logins are not the tap's business.
            builder.environment()
                    .keySet()
                    .removeIf(variable -> variable.toUpperCase(Locale.ROOT).startsWith("GRAFLO_"));
            secrets = new TapSecrets(config, builder.environment());
            watchdog = TapWatchdog.start(temporary);
            started.add(watchdog);
            process = builder.start();
            started.add(process);
            TapWatchdog.watch(watchdog, process);
            process.getOutputStream().close();
        } catch (IOException | RunStoppedException e) {
            started.forEach(each -> TapWatchdog.end(each.toHandle()));
            removeTemporary();
            throw e instanceof IOException cause
                    ? RunStoppedException.of("cannot start " + name, cause)
                    : (RunStoppedException) e;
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
        String said = secrets.mask(new String(tail, StandardCharsets.UTF_8).strip());
        return said.isEmpty()
                ? ""
                : "; its standard error ends with:\n" + said.substring(Math.max(0, said.length() - TAIL_BYTES));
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
