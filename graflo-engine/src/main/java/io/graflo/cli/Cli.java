package io.graflo.cli;

import io.graflo.run.Progress;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The command line of a compiled manifest. A program's {@code main} is {@code System.exit(Cli.run(manifest, args))}. */
public final class Cli {
    /** Every record went through. */
    public static final int OK = 0;

    /** The run stopped. */
    public static final int STOPPED = 1;

    /** The command line is wrong. */
    public static final int USAGE = 2;

    /** The run finished, but some records failed and were set aside. */
    public static final int SOME_FAILED = 3;

    private Cli() {}

    /** Runs a command, such as {@code ingest --to graph}, and gives the exit status. */
    @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
    public static int run(Manifest manifest, String... args) {
        // Libraries that log through SLF4J would otherwise warn, on every run, that the program has no logger.
        System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
        ProgressBar bar = System.console() == null ? null : new ProgressBar(System.err, System::nanoTime);
        // Without a locale, as under cron, Java would print a question mark for every character beyond ASCII.
        boolean ascii = Charset.defaultCharset().equals(StandardCharsets.US_ASCII);
        PrintStream out = ascii ? new PrintStream(System.out, true, StandardCharsets.UTF_8) : System.out;
        try (EndSignals signals = new EndSignals()) {
            return run(manifest, RunOptions.builder().endRequested(signals), bar, out, System.err, args);
        }
    }

    /** As {@link #run(Manifest, String...)}, with another environment, working directory and output, and no progress bar. */
    public static int run(
            Manifest manifest,
            Map<String, String> environment,
            Path directory,
            PrintStream out,
            PrintStream err,
            String... args) {
        return run(manifest, RunOptions.builder().environment(environment).directory(directory), null, out, err, args);
    }

    private static int run(
            Manifest manifest,
            RunOptions.Builder options,
            @Nullable ProgressBar bar,
            PrintStream out,
            PrintStream err,
            String... args) {
        List<CliCommand> commands = List.of(
                IngestCommand.COMMAND,
                BuildCommand.COMMAND,
                PreviewCommand.COMMAND,
                ExportCommand.COMMAND,
                InspectionCommand.PLAN,
                InspectionCommand.LIST,
                InspectionCommand.COLUMNS);
        List<String> words = List.of(args);
        if (words.contains("--help") || words.contains("-h") || words.indexOf("help") == 0) {
            out.print(HelpText.text(manifest, commands));
            return OK;
        }
        long start = System.nanoTime();
        SummaryFile file =
                new SummaryFile(manifest, words, options.build().directory(), bar == null ? Progress.NONE : bar);
        CommandResult answer;
        try (bar) {
            CliCommand command = find(commands, words);
            CommandArguments arguments = new CommandArguments(words.subList(1, words.size()), command.options());
            CommonOptions.apply(arguments, options.progress(file));
            file.start(command.name());
            answer = command.action().run(manifest, arguments, options.build());
        } catch (UsageException e) {
            // A misplaced address is quoted in the message, and may hold a password.
            answer = CommandResult.failed(USAGE, withoutPasswords(String.valueOf(e.getMessage()), words, Map.of()));
        } catch (RunStoppedException e) {
            answer = CommandResult.failed(STOPPED, String.valueOf(e.getMessage()));
        } catch (Throwable e) {
            // Whatever a user's function or a library throws, the caller is promised a status.
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            answer = CommandResult.failed(
                    STOPPED,
                    withoutPasswords(
                            trace.toString().stripTrailing().replace("\t", "  "),
                            words,
                            options.build().environment()));
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        answer.problems().forEach(problem -> err.println(TerminalText.safe(problem)));
        if (answer.status() == USAGE) {
            err.print(HelpText.usage(commands) + "--help lists the options.\n");
        }
        out.print(answer.text() + (answer.dryRun() ? "This was a dry run: nothing was written.\n" : ""));
        Summary summary = answer.summary();
        if (summary != null) {
            out.print(SummaryTable.text(summary, answer.quarantined(), answer.dryRun(), elapsed));
        }
        try {
            file.finish(answer, elapsed);
            return answer.status();
        } catch (RunStoppedException e) {
            // It has been said already if the file could not be written at the start either.
            if (!answer.problems().contains("error: " + e.getMessage())) {
                err.println("error: " + TerminalText.safe(String.valueOf(e.getMessage())));
            }
            return STOPPED;
        }
    }

    /** The message without the passwords of any address that it may quote. */
    private static String withoutPasswords(String message, List<String> words, Map<String, String> environment) {
        String text = message;
        for (String word : words) {
            text = new Address(word, null, null).redact(text);
        }
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            if (variable.getKey().startsWith("GRAFLO_")) {
                String password = variable.getKey().matches(".*_(PASSWORD|TOKEN|SECRET)") ? variable.getValue() : null;
                text = new Address(variable.getValue(), null, password).redact(text);
            }
        }
        return text;
    }

    private static CliCommand find(List<CliCommand> commands, List<String> words) {
        for (CliCommand command : commands) {
            if (words.indexOf(command.name()) == 0) {
                return command;
            }
        }
        throw new UsageException(words.isEmpty() ? "name a command" : "there is no command '" + words.get(0) + "'");
    }
}
