package io.graflo.cli;

import io.graflo.build.Build;
import io.graflo.preview.Sample;
import io.graflo.preview.SamplePage;
import io.graflo.preview.Sampler;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.dataset.Output;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.table.TableState;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The first records of each source, beside what the manifest makes of them. */
final class PreviewCommand {
    private static final int DEFAULT_LIMIT = 5;
    private static final int MAX_LIMIT = 10_000;

    private static final CliOption LIMIT =
            new CliOption("--limit", "N", "records for each resource or dataset; default: 5");
    private static final CliOption HTML =
            new CliOption("--html", null, "draw the sample in the report's page, with the datasets stored in --to");
    private static final CliOption PAGE = new CliOption("--page", "FILE", "that page; graflo:run writes and names it");

    static final CliCommand COMMAND = new CliCommand(
            "preview",
            "[RESOURCE[=FILE] | DATASET[=FILE]]... [--limit N] [--html]",
            "shows the first records beside the vertices, edges or rows that they give, and stores nothing.",
            List.of(LIMIT, HTML, PAGE),
            PreviewCommand::run);

    private PreviewCommand() {}

    private static CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options) {
        // GRAFLO_TARGET_URL may well be a graph, so only the option names stored datasets.
        String target = arguments.has(CommonOptions.TO) ? CommonOptions.target(arguments, options) : null;
        String page = arguments.has(PAGE) || arguments.has(HTML) ? page(arguments, options) : null;
        int limit = arguments.number(LIMIT, 1, MAX_LIMIT).map(Long::intValue).orElse(DEFAULT_LIMIT);
        List<Sample> samples = samples(manifest, arguments.operands(), new Sampler(manifest, options, limit, target));
        List<String> lines = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Sample sample : samples) {
            lines.addAll(sample.lines());
            if (sample.stop() != null) {
                problems.add("error: " + sample.kind() + " '" + sample.name() + "': " + sample.stop());
            }
        }
        if (page != null) {
            Path file = options.directory().resolve(page).toAbsolutePath().normalize();
            List<TableState> stored = target == null || manifest.datasets().isEmpty()
                    ? List.of()
                    : new Build(manifest, target).stored(options);
            SamplePage.update(file, samples, stored, Instant.now());
            lines.add("Report: " + file.toUri());
        }
        return CommandResult.of(lines, problems);
    }

    private static String page(CommandArguments arguments, RunOptions options) {
        return arguments
                .text(PAGE)
                .or(() -> Optional.ofNullable(options.environment().get("GRAFLO_REPORT_PAGE")))
                .orElseThrow(
                        () -> new UsageException("outside graflo:run, --html needs the report's page: --page FILE"));
    }

    private static List<Sample> samples(Manifest manifest, List<String> operands, Sampler sampler) {
        List<Output> tables = manifest.datasets().stream()
                .flatMap(dataset -> dataset.outputs().stream())
                .toList();
        List<String> names = Stream.concat(
                        manifest.resources().stream().map(Resource::name),
                        tables.stream().map(Output::name))
                .distinct()
                .toList();
        List<Supplier<Sample>> wanted = new ArrayList<>();
        for (String operand : operands.isEmpty() ? names : operands) {
            String[] parts = names.contains(operand) ? new String[] {operand} : operand.split("=", 2);
            if (!names.contains(parts[0])) {
                throw new UsageException(
                        "'" + parts[0] + "' is no resource or dataset; there are " + String.join(", ", names));
            }
            Path file = parts.length > 1 ? RemoteFiles.path(parts[1]) : null;
            manifest.resources().stream()
                    .filter(each -> each.name().equals(parts[0]))
                    .forEach(resource -> wanted.add(() -> sampler.of(resource, file)));
            tables.stream()
                    .filter(each -> each.name().equals(parts[0]))
                    .forEach(table -> wanted.add(() -> sampler.of(table, file)));
        }
        return wanted.stream().map(Supplier::get).toList();
    }
}
