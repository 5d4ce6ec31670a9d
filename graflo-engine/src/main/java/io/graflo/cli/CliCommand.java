package io.graflo.cli;

import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import java.util.List;

/**
 * What the first word of a command line names.
 *
 * @param synopsis what follows the name in the usage line
 * @param description a paragraph for the help
 * @param options those that it has beside {@link CommonOptions#ALL}
 */
record CliCommand(String name, String synopsis, String description, List<CliOption> options, Action action) {
    interface Action {
        CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options);
    }
}
