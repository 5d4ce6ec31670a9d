package io.graflo.cli;

import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import java.util.List;

/** What the first word of a command line names. */
interface CliCommand {
    String name();

    /** What follows the name in the usage line. */
    String synopsis();

    /** A paragraph for the help. */
    String description();

    /** The options that it has beside {@link CommonOptions#ALL}. */
    List<CliOption> options();

    CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options);
}
