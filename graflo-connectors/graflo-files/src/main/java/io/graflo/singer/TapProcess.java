package io.graflo.singer;

import io.graflo.run.RunOptions;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running tap. Its standard error is drained as it comes, or it would block; the end of it explains a failure. */
final class TapProcess implements AutoCloseable {
    private static final int TAIL_BYTES = 2000;

    /** How long to wait for the end of its standard error, which a process that it started may keep open. */
    private static final long DRAIN_MILLIS = 2000;

    private final String name;
    private final Process process;
    private final @Nullable Path stateFile;
    private final Thread drain;
    private volatile byte[] tail = new byte[0];

    private TapProcess(String name, Process process, @Nullable Path stateFile) {
        this.name = name;
        this.process = process;
        this.stateFile = stateFile;
        drain = new Thread(this::drain, "graflo-tap-errors");
        drain.setDaemon(true);
    }

    static TapProcess start(String name, Origin.Singer origin, RunOptions options, Path scratch, @Nullable String state)
            throws IOException {
        Path directory = options.directory().toAbsolutePath();
        List<String> command = new ArrayList<>(origin.command());
        if (origin.config() != null) {
            Path config = directory.resolve(origin.config());
            if (!Files.exists(config)) {
                throw new RunStoppedException(name + " has no config file " + config);
            }
            command.addAll(List.of("--config", config.toString()));
        }
        Path stateFile = null;
        if (state != null) {
            stateFile = Files.writeString(Files.createTempFile(scratch, "graflo-", ".json"), state);
            command.addAll(List.of("--state", stateFile.toAbsolutePath().toString()));
        }
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().putAll(options.environment());
        // The target's login is not the tap's business.
        builder.environment().keySet().removeIf(variable -> variable.startsWith("GRAFLO_TARGET_"));
        TapProcess tap;
        try {
            tap = new TapProcess(name, builder.start(), stateFile);
        } catch (IOException e) {
            remove(stateFile);
            throw RunStoppedException.of("cannot start " + name, e);
        }
        tap.drain.start();
        tap.process.getOutputStream().close();
        return tap;
    }

    private void drain() {
        byte[] read = new byte[1 << 16];
        try (InputStream errors = process.getErrorStream()) {
            for (int count = errors.read(read); count >= 0; count = errors.read(read)) {
                byte[] before = tail;
                int fresh = Math.min(count, TAIL_BYTES);
                int kept = Math.min(before.length, TAIL_BYTES - fresh);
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

    /** Waits for the tap, whose output has ended, and stops the run unless it succeeded. */
    void awaitSuccess() {
        try {
            int status = process.waitFor();
            if (status != 0) {
                drain.join(DRAIN_MILLIS);
                String said = new String(tail, StandardCharsets.UTF_8).strip();
                throw new RunStoppedException(name + " exited with status " + status
                        + (said.isEmpty() ? "" : "; its standard error ends with:\n" + said));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunStoppedException("the run was interrupted", e);
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> started = process.isAlive() ? process.descendants().toList() : List.of();
        process.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
        remove(stateFile);
    }

    private static void remove(@Nullable Path file) {
        try {
            if (file != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot remove " + file, e);
        }
    }
}
