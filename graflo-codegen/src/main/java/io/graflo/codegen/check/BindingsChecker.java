package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ApiGrammar.ApiKeys;
import io.graflo.codegen.read.BindingsGrammar.BindingsKeys;
import io.graflo.codegen.read.BindingsGrammar.ConnectionKeys;
import io.graflo.codegen.read.BindingsGrammar.ConnectorKeys;
import io.graflo.codegen.read.BindingsGrammar.FeedKeys;
import io.graflo.codegen.read.BindingsGrammar.SourceKeys;
import io.graflo.codegen.read.BindingsGrammar.TemplateKeys;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks {@code bindings}, and resolves its templates and references. */
final class BindingsChecker {
    private static final int MAX_ANCESTORS = 16;

    private final YamlBlock bindings;
    private final DeclaredNames resources;
    private final ErrorReporter findings;
    private final DeclaredNames connectors;
    private final DeclaredNames templates;
    private final Map<String, Set<String>> readers = new HashMap<>();
    private final Map<String, SourceToken> proxies = new HashMap<>();
    private final Map<YamlBlock, Optional<Connector>> resolved = new HashMap<>();

    /** The connectors that wait for their parents. */
    private final Set<YamlBlock> waiting = new HashSet<>();

    BindingsChecker(YamlBlock bindings, DeclaredNames resources, ErrorReporter findings) {
        this.bindings = bindings;
        this.resources = resources;
        this.findings = findings;
        this.connectors =
                DeclaredNames.of("connector", bindings, BindingsKeys.CONNECTORS, ConnectorKeys.NAME, findings);
        this.templates = DeclaredNames.of("template", bindings, BindingsKeys.TEMPLATES, TemplateKeys.NAME, findings);
    }

    DeclaredNames connectorNames() {
        return connectors;
    }

    Bindings check() {
        findReaders();
        findProxies();
        for (YamlBlock template : bindings.list(BindingsKeys.TEMPLATES)) {
            checkResource(template, SourceKeys.RESOURCE);
            OriginChecker.regex(template, findings);
        }
        if (!bindings.list(BindingsKeys.STAGING).isEmpty()) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    bindings.key(BindingsKeys.STAGING).span(),
                    "'staging_proxy' has no effect, since no target is loaded through a staging area",
                    "remove it");
        }
        return new Bindings(bindings.list(BindingsKeys.CONNECTORS).stream()
                .flatMap(written -> resolveOnce(written).stream())
                .toList());
    }

    private Optional<Connector> resolveOnce(YamlBlock written) {
        Optional<Connector> connector = resolved.get(written);
        if (connector == null) {
            waiting.add(written);
            connector = Optional.ofNullable(resolve(written));
            waiting.remove(written);
            resolved.put(written, connector);
        }
        return connector;
    }

    private @Nullable Connector parent(SourceToken name) {
        YamlBlock parent = connectors.resolve(name, "connector", DiagnosticCode.UNKNOWN_REFERENCE, findings);
        if (parent != null && (waiting.contains(parent) || waiting.size() > MAX_ANCESTORS)) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    name.span(),
                    waiting.contains(parent)
                            ? "connector " + quote(name.text()) + " is among its own parents"
                            : "a connector may have at most " + MAX_ANCESTORS + " parents above it");
            return null;
        }
        return parent == null ? null : resolveOnce(parent).orElse(null);
    }

    private @Nullable Connector resolve(YamlBlock written) {
        String name = written.text(ConnectorKeys.NAME);
        String owner = name == null ? "this connector" : "connector " + quote(name);
        checkResource(written, SourceKeys.RESOURCE);
        YamlBlock connector = merged(written, owner);
        Origin origin = connector == null || !connector.isSound()
                ? null
                : new OriginChecker(connector, owner, findings).check(this::parent);
        if (connector == null || origin == null) {
            return null;
        }
        Set<String> fed = new LinkedHashSet<>(
                Stream.ofNullable(connector.text(SourceKeys.RESOURCE)).toList());
        fed.addAll(readers.getOrDefault(name, Set.of()));
        String proxy = Stream.of(proxies.get(name), connector.get(SourceKeys.PROXY), bindings.get(BindingsKeys.PROXY))
                .filter(Objects::nonNull)
                .findFirst()
                .map(SourceToken::text)
                .orElse(null);
        if (origin instanceof Origin.Directory && proxies.containsKey(name)) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    Objects.requireNonNull(proxies.get(name)).span(),
                    "'conn_proxy' has no effect on " + owner + ", which reads files",
                    "remove this entry of 'connector_connection'");
        }
        return new Connector(name, List.copyOf(fed), origin, proxy);
    }

    /** The connector over its template, or null if that is unknown. */
    private @Nullable YamlBlock merged(YamlBlock connector, String owner) {
        SourceToken base = connector.get(ConnectorKeys.BASE);
        if (base != null) {
            YamlBlock template = templates.resolve(base, "base", DiagnosticCode.UNKNOWN_REFERENCE, findings);
            return template == null || !template.isSound()
                    ? null
                    : connector
                            .overEntries(template, ApiKeys.PARAMS)
                            .overEntries(template, ApiKeys.HEADERS)
                            .overEntries(template, SourceKeys.ANNOTATIONS)
                            .over(template, List.of());
        } else if (connector.lacks(ConnectorKeys.BASE) && connector.get(SourceKeys.PROXY) != null) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    connector.key(SourceKeys.PROXY).span(),
                    owner + " may have its own 'conn_proxy' only with 'base'",
                    "write the proxy in 'connector_connection', or as the 'conn_proxy' of 'bindings'");
        }
        return connector;
    }

    /** The resources that {@code resource_connector} gives each connector. */
    private void findReaders() {
        for (YamlBlock feed : bindings.list(BindingsKeys.FEEDS)) {
            checkResource(feed, FeedKeys.RESOURCE);
            String connector = connector(feed.get(FeedKeys.CONNECTOR), "resource_connector");
            String resource = feed.text(FeedKeys.RESOURCE);
            if (connector != null && resource != null) {
                readers.computeIfAbsent(connector, key -> new LinkedHashSet<>()).add(resource);
            }
        }
    }

    /** The proxy that {@code connector_connection} gives each connector. */
    private void findProxies() {
        for (YamlBlock connection : bindings.list(BindingsKeys.CONNECTIONS)) {
            String connector = connector(connection.get(ConnectionKeys.CONNECTOR), "connector_connection");
            SourceToken proxy = connection.get(ConnectionKeys.PROXY);
            if (connector != null && proxy != null) {
                SourceToken first = proxies.computeIfAbsent(connector, key -> proxy);
                if (!first.text().equals(proxy.text())) {
                    findings.report(new Diagnostic(
                                    DiagnosticCode.INVALID_CONNECTOR,
                                    proxy.span(),
                                    "'connector_connection' gives connector " + quote(connector)
                                            + " a second 'conn_proxy', " + quote(proxy.text()))
                            .withNote(first.span(), "it already has " + quote(first.text())));
                }
            }
        }
    }

    private @Nullable String connector(@Nullable SourceToken name, String key) {
        return name == null || connectors.resolve(name, key, DiagnosticCode.UNKNOWN_REFERENCE, findings) == null
                ? null
                : name.text();
    }

    private void checkResource(YamlBlock block, BlockKey<SourceToken> key) {
        SourceToken name = block.get(key);
        if (name != null && !resources.blocks().isEmpty()) {
            resources.resolve(name, key.name(), DiagnosticCode.UNKNOWN_REFERENCE, findings);
        }
    }
}
