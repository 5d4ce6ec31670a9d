package io.graflo.cli;

import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.dataset.Dataset;
import java.util.List;
import java.util.stream.Collectors;

/** The text of {@code --help}. */
final class HelpText {
    private static final int HELP_COLUMN = 30;

    private HelpText() {}

    static String usage(List<CliCommand> commands) {
        StringBuilder text = new StringBuilder();
        for (CliCommand command : commands) {
            text.append(text.length() == 0 ? "Usage: " : "       ")
                    .append(command.name())
                    .append(' ')
                    .append(command.synopsis())
                    .append('\n');
        }
        return text.toString();
    }

    static String resources(Manifest manifest) {
        return manifest.resources().stream().map(Resource::name).collect(Collectors.joining(", "));
    }

    static String text(Manifest manifest, List<CliCommand> commands) {
        StringBuilder text = new StringBuilder(usage(commands));
        String datasets = manifest.datasets().stream().map(Dataset::name).collect(Collectors.joining(", "));
        text.append("\nManifest '")
                .append(manifest.name())
                .append(manifest.resources().isEmpty() ? "'" : "', with the resources " + resources(manifest))
                .append(datasets.isEmpty() ? "" : ", with the datasets " + datasets)
                .append(".\n");
        for (CliCommand command : commands) {
            text.append('\n')
                    .append(command.name())
                    .append(' ')
                    .append(command.description())
                    .append('\n');
            options(command.options(), text);
        }
        options(CommonOptions.ALL, text.append("\nOptions of every command:\n"));
        return text.append("""

                Environment:
                  GRAFLO_TARGET_USER, GRAFLO_TARGET_PASSWORD    the login of a database target
                  GRAFLO_<PROXY>_URL, _USER, _PASSWORD          a table connector's conn_proxy; SOURCE if it has none

                Exit status:
                  0  every record went through       1  the run stopped
                  3  some records were set aside     2  wrong usage
                """).toString();
    }

    private static void options(List<CliOption> options, StringBuilder text) {
        for (CliOption option : options) {
            String left = "  " + option.name() + (option.value() == null ? "" : " " + option.value());
            text.append(left)
                    .append(
                            left.length() < HELP_COLUMN - 1
                                    ? " ".repeat(HELP_COLUMN - left.length())
                                    : "\n" + " ".repeat(HELP_COLUMN))
                    .append(option.help())
                    .append('\n');
        }
    }
}
