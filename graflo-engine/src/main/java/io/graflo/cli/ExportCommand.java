package io.graflo.cli;

import io.graflo.graph.StoredGraph;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import java.util.ArrayList;
import java.util.List;

/** A stored graph to GraphML. */
final class ExportCommand {
    private static final CliOption FROM =
            new CliOption("--from", "TARGET", "where the graph is; default: $GRAFLO_TARGET_URL");

    static final CliCommand COMMAND = new CliCommand(
            "export",
            "FILE --from TARGET",
            "writes a stored graph as GraphML, which Gephi and Cytoscape open.",
            List.of(FROM),
            ExportCommand::run);

    private ExportCommand() {}

    private static CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options) {
        String from = arguments.text(FROM).orElse(options.environment().getOrDefault("GRAFLO_TARGET_URL", ""));
        if (from.isBlank() || arguments.operands().size() != 1 || arguments.has(CommonOptions.TO)) {
            throw new UsageException(
                    "name one file to write and the graph to read, as in: export shop.graphml --from graph");
        }
        String file = arguments.operands().get(0);
        if (Address.isUrl(file)) {
            throw new UsageException("'" + file + "' is no file; the graph's address goes after --from");
        }
        try (StoredGraph graph = StoredGraph.open(manifest, from, options)) {
            StoredGraph.Exported done = graph.exportGraphMl(options.directory().resolve(file));
            List<String> lines = new ArrayList<>();
            done.notes().forEach(note -> lines.add("Note: " + note));
            lines.add("Wrote " + TerminalText.count(done.vertices()) + " vertices and "
                    + TerminalText.count(done.edges()) + " edges to " + file + ".");
            return CommandResult.of(lines);
        }
    }
}
