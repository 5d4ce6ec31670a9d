package io.graflo.codegen.yaml;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Parses a file that holds one YAML document. */
public final class YamlParser {
    private static final String QUOTE_IT = "if this is text, put it in quotes";

    /** What usually mends a problem, by words of SnakeYAML's message. */
    private static final List<Map.Entry<String, String>> HINTS = List.of(
            Map.entry("(TAB)", "indent with spaces"),
            Map.entry(
                    "mapping values are not allowed", "check the indentation, and put text that holds ': ' in quotes"),
            Map.entry("<block end>", "check that the entries of one list or map start in the same column"),
            Map.entry("escape", "a backslash is an escape in double quotes; use single quotes"),
            Map.entry("cannot start any token", QUOTE_IT),
            Map.entry("unexpected character", QUOTE_IT));

    private YamlParser() {}

    /** The document, which is a null scalar if the file holds none; nothing if the file is refused. */
    public static Optional<YamlNode> parse(SourceFile file, Diagnostics diagnostics) {
        try {
            checkText(file);
            return Optional.of(new YamlComposer(file, diagnostics).document());
        } catch (UnreadableYamlException refusal) {
            diagnostics.report(refusal.diagnostic());
        } catch (MarkedYAMLException broken) {
            diagnostics.report(explain(file, broken));
        }
        return Optional.empty();
    }

    private static void checkText(SourceFile file) {
        if (file.text().length() > ManifestLimits.FILE) {
            throw new UnreadableYamlException(
                    ManifestLimits.exceeded(file.start(), "the file", ManifestLimits.FILE, "characters")
                            .withHint("split it into several manifests"));
        }
        int number = 0;
        for (String line : file.lines()) {
            number++;
            if (line.length() > ManifestLimits.LINE) {
                throw new UnreadableYamlException(ManifestLimits.exceeded(
                        new SourceSpan(file, number, 1, 1), "this line", ManifestLimits.LINE, "characters"));
            }
            for (int i = 0; i < line.length(); i = line.offsetByCodePoints(i, 1)) {
                int point = line.codePointAt(i);
                if (!StreamReader.isPrintable(point)) {
                    throw new UnreadableYamlException(
                            new SourceSpan(file, number, line.codePointCount(0, i) + 1, 1),
                            String.format(Locale.ROOT, "YAML does not allow the character U+%04X", point),
                            "save the file as UTF-8; in double quotes such a character can be written as an escape");
                }
            }
        }
    }

    private static Diagnostic explain(SourceFile file, MarkedYAMLException broken) {
        String problem = broken.getProblem();
        SourceSpan span = point(file, broken.getProblemMark());
        String plain = problem.replace("<block end>", "the end of the indented block")
                .replaceAll("'?<block mapping start>'?", "a key at another indentation")
                .replaceAll("'?<block sequence start>'?", "a list entry at another indentation")
                .replaceAll("'?<stream end>'?|end of stream", "the end of the file")
                .replace("unexpected the end", "the end")
                .replaceAll("'?<scalar>'?", "a value")
                .replace("but found '?'", "but found a key")
                .replaceFirst("\\. \\(Do not use .*", "");
        Diagnostic diagnostic = new Diagnostic(DiagnosticCode.INVALID_YAML, span, "this is not valid YAML: " + plain)
                .withHint(HINTS.stream()
                        .filter(hint -> problem.contains(hint.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(null));
        Mark context = broken.getContextMark();
        if (context == null || broken.getContext() == null || context.getLine() + 1 == span.line()) {
            return diagnostic;
        }
        return diagnostic.withNote(
                point(file, context),
                broken.getContext()
                                .replaceFirst("while (parsing|scanning) an?", "it is in the")
                                .replaceFirst("(block|flow) mapping", "map")
                                .replaceFirst("block collection|flow sequence", "list")
                                .replace("scalar", "text")
                                .replace("simple key", "key")
                        + " that starts here");
    }

    private static SourceSpan point(SourceFile file, Mark mark) {
        return new SourceSpan(file, mark.getLine() + 1, mark.getColumn() + 1, 1);
    }
}
