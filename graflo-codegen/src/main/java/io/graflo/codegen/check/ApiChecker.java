package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ApiGrammar.ApiKeys;
import io.graflo.codegen.read.ApiGrammar.ParentKeys;
import io.graflo.codegen.read.ApiGrammar.WatermarkKeys;
import io.graflo.codegen.read.BindingsGrammar.SourceKeys;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.codegen.read.YamlConstant;
import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.function.DatePattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a connector that reads a REST API. */
record ApiChecker(YamlBlock connector, String owner, ErrorReporter findings) {
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Set<String> CLIENT_HEADERS =
            Set.of("connection", "content-length", "expect", "host", "upgrade");

    /** The endpoint, or null if {@code connectors}, which finds one by its name, does not give its parent. */
    @Nullable
    Api check(Function<SourceToken, @Nullable Connector> connectors) {
        checkPlaceholders();
        YamlBlock pages = connector.get(ApiKeys.PAGINATION);
        Api.Parent parent = parent(connectors);
        Api api = new Api(
                request(),
                transport(),
                pages == null ? null : new PaginationChecker(pages, owner, findings).check(),
                TokenTexts.constants(connector.list(SourceKeys.ANNOTATIONS), findings),
                values(),
                parent,
                watermark());
        return parent == null && connector.has(ApiKeys.PARENT) ? null : api;
    }

    private Api.Request request() {
        SourceToken path = connector.require(ApiKeys.PATH);
        if (path.text().matches("(?s)\\w+://.*|.*#.*")) {
            invalid(
                    path.span(),
                    "'path' " + quote(path.text()) + " has more than a path and a query",
                    "it is added to the URL that the connection's variable holds when the manifest runs");
        }
        String method = connector.text(ApiKeys.METHOD, "GET").toUpperCase(Locale.ROOT);
        YamlConstant body = connector.get(ApiKeys.BODY);
        if (!method.equals("GET") && !method.equals("POST")) {
            invalid(connector.valueSpan(ApiKeys.METHOD), "'method' must be GET or POST, not " + quote(method), null);
        } else if (body != null && method.equals("GET")) {
            invalid(connector.key(ApiKeys.BODY).span(), owner + " cannot send a 'body' with GET", "add 'method: POST'");
        }
        Stream.ofNullable(body).flatMap(one -> one.ambiguities().stream()).forEach(findings::report);
        for (NamedEntry<YamlConstant> param : connector.list(ApiKeys.PARAMS)) {
            Object value = param.value().value();
            if (!(value instanceof List<?> list ? areScalars(list) : !(value instanceof Map))) {
                invalid(
                        param.value().span(),
                        "parameter " + quote(param.name().text()) + " must be a value or a list of values",
                        "for JSON, put its text in quotes, or send it as the 'body'");
            }
        }
        connector.list(ApiKeys.HEADERS).forEach(this::checkHeader);
        return new Api.Request(
                method,
                path.text(),
                TokenTexts.constants(connector.list(ApiKeys.PARAMS), findings),
                TokenTexts.constants(connector.list(ApiKeys.HEADERS), findings),
                body == null ? null : body.value());
    }

    private void checkHeader(NamedEntry<YamlConstant> header) {
        SourceToken name = header.name();
        Object value = header.value().value();
        if (!HEADER_NAME.matcher(name.text()).matches()
                || CLIENT_HEADERS.contains(name.text().toLowerCase(Locale.ROOT))) {
            invalid(name.span(), quote(name.text()) + " is no header that a manifest can set", null);
        } else if (value instanceof Map
                || value instanceof List
                || !String.valueOf(value).matches("[\\t\\x20-\\x7e]*")) {
            invalid(header.value().span(), "header " + quote(name.text()) + " must be one line of ASCII text", null);
        }
    }

    private Api.Transport transport() {
        Api.Transport usual = new Api.Transport();
        List<Number> statuses = connector.get(ApiKeys.RETRIED);
        return new Api.Transport(
                connector.get(ApiKeys.TIMEOUT, usual.timeout()).doubleValue(),
                connector.get(ApiKeys.RETRIES, usual.retries()).longValue(),
                connector.get(ApiKeys.BACKOFF, usual.backoff()).doubleValue(),
                statuses == null
                        ? usual.retriedStatuses()
                        : statuses.stream().map(Number::longValue).toList(),
                !connector.isFalse(ApiKeys.VERIFY));
    }

    private Map<String, ?> values() {
        for (NamedEntry<YamlConstant> entry : connector.list(ApiKeys.VALUES)) {
            if (!(entry.value().value() instanceof List<?> list && !list.isEmpty() && areScalars(list))) {
                invalid(
                        entry.value().span(),
                        quote(entry.name().text()) + " in 'values' must be a list of one or more values",
                        null);
            }
        }
        return TokenTexts.constants(connector.list(ApiKeys.VALUES), findings);
    }

    private static boolean areScalars(List<?> values) {
        return values.stream().noneMatch(value -> value == null || value instanceof Map || value instanceof List);
    }

    private Api.@Nullable Parent parent(Function<SourceToken, @Nullable Connector> connectors) {
        YamlBlock parent = connector.get(ApiKeys.PARENT);
        if (parent == null) {
            return null;
        }
        SourceToken name = parent.require(ParentKeys.CONNECTOR);
        Map<String, String> fields = PaginationChecker.paths(parent.list(ParentKeys.FIELDS), findings);
        Connector found = connectors.apply(name);
        if (found != null && !(found.origin() instanceof Api)) {
            invalid(
                    name.span(),
                    "the parent of " + owner + " must be an API connector, and " + quote(name.text()) + " is none",
                    null);
        } else if (fields.isEmpty()) {
            invalid(
                    parent.valueSpan(ParentKeys.FIELDS),
                    "'fields' of 'parent' is empty, so every read would be the same",
                    null);
        }
        return found == null ? null : new Api.Parent(found, fields);
    }

    /** In {@code params} and {@code body}, braces around an unknown name are text, as they are in GraphQL. */
    private void checkPlaceholders() {
        List<SourceToken> names = new ArrayList<>();
        connector.list(ApiKeys.VALUES).forEach(entry -> names.add(entry.name()));
        connector.block(ApiKeys.PARENT).list(ParentKeys.FIELDS).forEach(entry -> names.add(entry.name()));
        Map<String, SourceSpan> declared = new LinkedHashMap<>();
        names.forEach(name -> findings.isNew(declared, name, "{" + name.text() + "}"));

        int errors = findings.errors();
        SourceToken path = connector.require(ApiKeys.PATH);
        List<String> used = new ArrayList<>(placeholders(path.text()).toList());
        List<NamedEntry<YamlConstant>> params = connector.list(ApiKeys.PARAMS);
        used.forEach(name -> checkDeclared(name, path.span(), declared.keySet()));
        for (YamlConstant param : params.stream().map(NamedEntry::value).toList()) {
            if (param.value() instanceof String text
                    && Api.PLACEHOLDER.matcher(text).matches()
                    && !names.isEmpty()) {
                checkDeclared(text.substring(1, text.length() - 1), param.span(), declared.keySet());
            }
            placeholders(param.value()).forEach(used::add);
        }
        Stream.ofNullable(connector.get(ApiKeys.BODY))
                .flatMap(body -> placeholders(body.value()))
                .forEach(used::add);
        if (findings.errors() == errors) {
            connector.list(ApiKeys.VALUES).stream()
                    .map(NamedEntry::name)
                    .filter(name -> !used.contains(name.text()))
                    .forEach(name -> unused(name, "so its values would all give the same records"));
            if (!names.isEmpty() && findings.errors() == errors && used.stream().noneMatch(declared::containsKey)) {
                unused(names.get(0), "so every record of the parent would give the same records");
            }
        }
    }

    private void unused(SourceToken name, String effect) {
        invalid(name.span(), "no 'path', 'params' or 'body' has {" + name.text() + "}, " + effect, null);
    }

    private void checkDeclared(String name, SourceSpan span, Set<String> declared) {
        if (!declared.contains(name)) {
            findings.report(
                    DiagnosticCode.UNKNOWN_REFERENCE,
                    span,
                    "nothing fills in {" + name + "} of " + owner,
                    declared.isEmpty()
                            ? "list its values in 'values', or take it from the 'fields' of a 'parent'"
                            : findings.suggest(name, declared, "the names are"));
        }
    }

    private static Stream<String> placeholders(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().flatMap(ApiChecker::placeholders);
        }
        return value instanceof List<?> list
                ? list.stream().flatMap(ApiChecker::placeholders)
                : Api.PLACEHOLDER.matcher(String.valueOf(value)).results().map(match -> match.group(1));
    }

    private Api.@Nullable Watermark watermark() {
        YamlBlock mark = connector.get(ApiKeys.WATERMARK);
        if (mark == null) {
            return null;
        }
        String template = mark.text(WatermarkKeys.TEMPLATE, "{value}");
        if (!template.contains("{value}")) {
            invalid(
                    mark.valueSpan(WatermarkKeys.TEMPLATE),
                    "'template' lacks {value}, which stands for the watermark",
                    null);
        }
        String format = mark.text(WatermarkKeys.FORMAT);
        if (format != null && !format.matches("iso|epoch_s|epoch_ms")) {
            try {
                DatePattern.of(format);
            } catch (IllegalArgumentException wrong) {
                invalid(
                        mark.valueSpan(WatermarkKeys.FORMAT),
                        "'format' must be iso, epoch_s, epoch_ms or a date pattern, not " + quote(format),
                        Objects.toString(wrong.getMessage()));
            }
        }
        return new Api.Watermark(
                PaginationChecker.path(mark.require(WatermarkKeys.FIELD), findings),
                mark.require(WatermarkKeys.PARAM).text(),
                template,
                format);
    }

    private void invalid(SourceSpan span, String message, @Nullable String hint) {
        findings.report(DiagnosticCode.INVALID_CONNECTOR, span, message, hint);
    }
}
