package io.graflo.cli;

import io.graflo.build.Build;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.table.TableState;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The commands that say something of a target's datasets, and change nothing. */
final class InspectionCommand {
    static final CliCommand PLAN =
            command("plan", "says which datasets build would run, and why.", InspectionCommand::plan);
    static final CliCommand LIST = command(
            "list",
            "shows the stored datasets with their rows, columns, tags, age and lineage.",
            InspectionCommand::list);
    static final CliCommand COLUMNS = command(
            "columns",
            "prints a stored dataset's columns as a block to paste into the manifest.",
            InspectionCommand::columns);

    private InspectionCommand() {}

    private static CliCommand command(String name, String description, CliCommand.Action action) {
        return new CliCommand(name, "[DATASET]... --to TARGET", description, List.of(), action);
    }

    private static CommandResult plan(Manifest manifest, CommandArguments arguments, RunOptions options) {
        return CommandResult.of(BuildCommand.of(manifest, arguments, options).plan(options).stream()
                .map(decision -> (decision.runs() ? "run   " : "keep  ")
                        + decision.dataset().name() + ": " + decision.reason())
                .toList());
    }

    private static CommandResult list(Manifest manifest, CommandArguments arguments, RunOptions options) {
        List<String> lines = new ArrayList<>();
        Instant now = Instant.now();
        stored(manifest, arguments, options).forEach(table -> lines.addAll(TableText.listing(table, now)));
        return CommandResult.of(lines.isEmpty() ? List.of("No dataset is stored there.") : lines);
    }

    private static CommandResult columns(Manifest manifest, CommandArguments arguments, RunOptions options) {
        List<String> lines = new ArrayList<>();
        stored(manifest, arguments, options).forEach(table -> lines.addAll(TableText.declaration(table)));
        if (lines.isEmpty()) {
            throw new RunStoppedException(
                    "no dataset is stored there; build one first, so that its columns are learned");
        }
        return CommandResult.of(lines);
    }

    /** The stored tables that the operands name, or all. */
    private static List<TableState> stored(Manifest manifest, CommandArguments arguments, RunOptions options) {
        String target = CommonOptions.target(arguments, options);
        if (Address.isDirectory(target) && !Files.exists(RemoteFiles.resolve(options.directory(), target))) {
            throw new RunStoppedException(target + ": no such directory; build a dataset into it first");
        }
        List<TableState> stored = new Build(manifest, target).stored(options);
        List<TableState> named = new ArrayList<>();
        for (String name : arguments.operands()) {
            Set<String> ids = new HashSet<>();
            for (Dataset dataset : manifest.datasets()) {
                dataset.outputs().stream()
                        .filter(output ->
                                dataset.name().equals(name) || output.name().equals(name))
                        .forEach(output -> ids.add(output.id()));
            }
            if (!named.addAll(stored.stream()
                    .filter(table -> ids.isEmpty()
                            ? table.name().equals(name)
                            : ids.contains(table.label().id()))
                    .toList())) {
                throw new RunStoppedException("'" + name + "' is not stored there"
                        + (stored.isEmpty()
                                ? ", and no other dataset is"
                                : "; these are: "
                                        + String.join(
                                                ", ",
                                                stored.stream()
                                                        .map(TableState::name)
                                                        .toList())));
            }
        }
        return arguments.operands().isEmpty() ? stored : named;
    }
}
