package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ApiGrammar.ApiKeys;
import io.graflo.codegen.read.BindingsGrammar.FileKeys;
import io.graflo.codegen.read.BindingsGrammar.KafkaKeys;
import io.graflo.codegen.read.BindingsGrammar.SingerKeys;
import io.graflo.codegen.read.BindingsGrammar.SourceKeys;
import io.graflo.codegen.read.BindingsGrammar.SparqlKeys;
import io.graflo.codegen.read.BlockGrammar;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.TableGrammar.TableKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.binding.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Finds the kind of a connector whose template is merged in, and what it reads. */
final class OriginChecker {
    private static final Kind FILE = new Kind("file", FileKeys.FORM, List.of());
    private static final Kind TABLE = new Kind("table", TableKeys.FORM, List.of(TableKeys.TABLE));
    private static final Kind API = new Kind("API", ApiKeys.FORM, List.of(ApiKeys.PATH));
    private static final Kind KAFKA = new Kind("Kafka", KafkaKeys.FORM, List.of(KafkaKeys.TOPICS, KafkaKeys.GROUP_ID));
    private static final Kind SINGER =
            new Kind("Singer", SingerKeys.FORM, List.of(SingerKeys.COMMAND, SingerKeys.STREAM));
    private static final Kind SPARQL = new Kind("SPARQL", SparqlKeys.FORM, List.of(SparqlKeys.RDF_CLASS));
    private static final List<Kind> KINDS = List.of(TABLE, SPARQL, API, KAFKA, SINGER, FILE);

    /** Python's spelling of a named group. Nothing reads the name, and Java would not allow {@code _} in it. */
    private static final Pattern NAMED_GROUP = Pattern.compile("(?<!\\\\)\\(\\?P<\\w+>");

    private final YamlBlock connector;
    private final String owner;
    private final ErrorReporter findings;

    /** A kind of connector: the keys that only it has, and those of them that it needs. */
    private record Kind(String name, BlockGrammar form, List<BlockKey<?>> required) {}

    OriginChecker(YamlBlock connector, String owner, ErrorReporter findings) {
        this.connector = connector;
        this.owner = owner;
        this.findings = findings;
    }

    /** The origin, or null if it has an error. {@code connectors} finds one that it refers to by its name. */
    @Nullable
    Origin check(Function<SourceToken, @Nullable Connector> connectors) {
        int errors = findings.errors();
        Kind kind = KINDS.stream()
                .filter(one -> first(one.required()) != null)
                .findFirst()
                .or(() -> KINDS.stream()
                        .filter(one -> first(FILE.form().keys()) == null
                                && first(one.form().keys()) != null)
                        .findFirst())
                .orElse(FILE);
        checkKeys(kind);
        if (findings.errors() > errors) {
            return null;
        }
        Origin origin;
        if (kind.equals(TABLE)) {
            origin = new TableChecker(connector, owner, findings).check();
        } else if (kind.equals(SINGER)) {
            origin = singer();
        } else if (kind.equals(API)) {
            origin = new ApiChecker(connector, owner, findings).check(connectors);
        } else if (kind.equals(KAFKA)) {
            origin = kafka();
        } else if (kind.equals(SPARQL)) {
            origin = new RdfChecker(connector, owner, findings).check();
        } else {
            TimeFilters.check(connector, findings);
            origin = directory();
        }
        return findings.errors() == errors ? origin : null;
    }

    private Origin directory() {
        if (connector.has(SourceKeys.TIME_FILTER)) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    connector.key(SourceKeys.TIME_FILTER).span(),
                    "'time_filter' has no effect on files, so " + owner + " gives all their records",
                    "remove it; a vertex type's 'filters' or a dataset's 'filter' step leave records out");
        }
        return new Origin.Directory(
                connector.text(FileKeys.SUB_PATH, "."),
                regex(connector, findings),
                connector.get(FileKeys.RECURSIVE),
                FormatChecker.check(connector, owner, findings));
    }

    private Origin singer() {
        List<String> command = SourceToken.texts(connector.list(SingerKeys.COMMAND));
        if (command.isEmpty() || command.get(0).isBlank()) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.valueSpan(SingerKeys.COMMAND),
                    "'command' of " + owner + " must start with the program to run");
        }
        return new Origin.Singer(
                command,
                connector.text(SingerKeys.CONFIG),
                connector.text(SingerKeys.CATALOG),
                connector.text(SingerKeys.STREAM, ""));
    }

    private Origin kafka() {
        List<SourceToken> topics = connector.list(KafkaKeys.TOPICS);
        if (topics.isEmpty()) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.valueSpan(KafkaKeys.TOPICS),
                    "'topics' of " + owner + " is empty");
        }
        Map<String, SourceSpan> seen = new HashMap<>();
        for (SourceToken topic : topics) {
            if (findings.isNew(seen, topic, "topic " + quote(topic.text()))
                    && !topic.text().matches("[\\w.-]{1,249}")) {
                findings.report(
                        DiagnosticCode.INVALID_CONNECTOR,
                        topic.span(),
                        quote(topic.text()) + " cannot be the name of a topic",
                        "a name has letters, digits, '.', '_' and '-', and is no pattern");
            }
        }
        String group = connector.text(KafkaKeys.GROUP_ID, "");
        if (group.isBlank()) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.valueSpan(KafkaKeys.GROUP_ID),
                    "'group_id' of " + owner + " is empty");
        }
        return new Kafka(
                TokenTexts.texts(topics),
                group,
                "latest".equals(connector.text(KafkaKeys.OFFSET_RESET)),
                connector.isTrue(KafkaKeys.INCLUDE_HEADERS),
                connector.get(KafkaKeys.IDLE, 2000).longValue(),
                connector.get(KafkaKeys.MAX_WAIT, 0).longValue(),
                connector.get(KafkaKeys.POLL_TIMEOUT, 500).longValue(),
                TokenTexts.constants(connector.list(SourceKeys.ANNOTATIONS), findings));
    }

    private void checkKeys(Kind kind) {
        SourceToken sign = first(
                first(kind.required()) != null ? kind.required() : kind.form().keys());
        for (Kind other : KINDS) {
            SourceToken foreign = other.equals(kind)
                    ? null
                    : first(
                            first(other.required()) != null
                                    ? other.required()
                                    : other.form().keys());
            if (foreign != null && sign != null) {
                findings.report(new Diagnostic(
                                DiagnosticCode.INVALID_CONNECTOR,
                                foreign.span(),
                                owner + " is of one kind, but " + quote(sign.text()) + " belongs to " + kind.name()
                                        + " connectors and " + quote(foreign.text()) + " to " + other.name()
                                        + " connectors")
                        .withNote(sign.span(), quote(sign.text()) + " is written here"));
            }
        }
        List<String> missing = kind.required().stream()
                .filter(key -> !connector.has(key))
                .map(BlockKey::name)
                .toList();
        if (sign != null && !missing.isEmpty()) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    connector.span(),
                    owner + " has " + quote(sign.text()) + ", a key of " + kind.name() + " connectors, so it needs "
                            + allOf(missing));
        }
        if (connector.has(SourceKeys.ANNOTATIONS) && !kind.equals(API) && !kind.equals(KAFKA)) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.key(SourceKeys.ANNOTATIONS).span(),
                    owner + " is of the kind " + kind.name()
                            + ", but only API and Kafka connectors have 'row_annotations'");
        }
        if (connector.has(SourceKeys.TIME_FILTER) && !kind.equals(FILE) && !kind.equals(TABLE)) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.key(SourceKeys.TIME_FILTER).span(),
                    "'time_filter' belongs to table and file connectors, and " + owner + " is of the kind "
                            + kind.name());
        }
    }

    private @Nullable SourceToken first(List<BlockKey<?>> keys) {
        return keys.stream()
                .filter(connector::has)
                .findFirst()
                .map(connector::key)
                .orElse(null);
    }

    /** The {@code regex} of a connector or template as Java spells it, or null. */
    static @Nullable String regex(YamlBlock block, ErrorReporter findings) {
        SourceToken written = block.get(FileKeys.REGEX);
        if (written == null) {
            return null;
        }
        try {
            return Pattern.compile(NAMED_GROUP.matcher(written.text()).replaceAll("("))
                    .pattern();
        } catch (PatternSyntaxException broken) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    written.span(),
                    "'regex' " + quote(written.text()) + " is not a regular expression: " + broken.getDescription(),
                    written.text().startsWith("*")
                            ? "it is not a glob; for files that end in .csv write '\\.csv$'"
                            : null);
            return null;
        }
    }
}
