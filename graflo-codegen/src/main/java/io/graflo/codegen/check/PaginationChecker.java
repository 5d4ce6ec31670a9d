package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.CURSOR_PARAM;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.INITIAL_CURSOR;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.INITIAL_OFFSET;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.INITIAL_PAGE;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.LIMIT_PARAM;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.OFFSET_PARAM;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.PAGE_PARAM;
import static io.graflo.codegen.read.ApiGrammar.PageRequestKeys.PER_PAGE_PARAM;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ApiGrammar.PagePathKeys;
import io.graflo.codegen.read.ApiGrammar.PageRequestKeys;
import io.graflo.codegen.read.ApiGrammar.PageResponseKeys;
import io.graflo.codegen.read.ApiGrammar.PaginationKeys;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Api.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks {@code pagination}, and picks the parameters of its strategy. */
final class PaginationChecker {
    private final YamlBlock request;
    private final YamlBlock response;
    private final String owner;
    private final ErrorReporter findings;
    private final String strategyName;
    private final Strategy strategy;

    PaginationChecker(YamlBlock pagination, String owner, ErrorReporter findings) {
        this.request = pagination.block(PaginationKeys.REQUEST);
        this.response = pagination.block(PaginationKeys.RESPONSE);
        this.owner = owner;
        this.findings = findings;
        this.strategyName = request.text(PageRequestKeys.STRATEGY, "offset");
        this.strategy = Strategy.valueOf(strategyName.toUpperCase(Locale.ROOT));
    }

    Api.Pagination check() {
        onlyFor(Strategy.OFFSET, request, OFFSET_PARAM, INITIAL_OFFSET);
        onlyFor(Strategy.PAGE, request, PAGE_PARAM, INITIAL_PAGE);
        onlyFor(Strategy.CURSOR, request, CURSOR_PARAM, INITIAL_CURSOR);
        onlyFor(Strategy.CURSOR, response, PagePathKeys.CURSOR);
        onlyFor(Strategy.LINK, response, PagePathKeys.NEXT_URL);
        boolean detects = response.isTrue(PageResponseKeys.AUTO_DETECT);
        if (strategy == Strategy.CURSOR && !detects && !response.has(PagePathKeys.CURSOR)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    request.valueSpan(PageRequestKeys.STRATEGY),
                    owner + " pages by cursor, so its 'pagination.response' needs 'cursor_path'",
                    "that is where a body holds the cursor of the next page");
        }
        Map<String, String> paths = new LinkedHashMap<>();
        for (BlockKey<?> key : PagePathKeys.FORM.keys()) {
            if (response.get(key) instanceof SourceToken path) {
                paths.put(key.name(), path(path, findings));
            }
        }
        return new Api.Pagination(
                strategy,
                switch (strategy) {
                    case OFFSET -> request.text(OFFSET_PARAM, "offset");
                    case PAGE -> request.text(PAGE_PARAM, "page");
                    case CURSOR -> request.text(CURSOR_PARAM, "cursor");
                    case LINK -> null;
                },
                switch (strategy) {
                    case OFFSET -> request.get(INITIAL_OFFSET, 0).toString();
                    case PAGE -> request.get(INITIAL_PAGE, 1).toString();
                    case CURSOR -> request.text(INITIAL_CURSOR);
                    case LINK -> null;
                },
                sizeParam(),
                request.get(PageRequestKeys.PAGE_SIZE, 100).longValue(),
                paths,
                detects,
                paths(request.list(PageRequestKeys.CARRY_PARAMS), findings),
                paths(response.list(PageResponseKeys.METADATA), findings));
    }

    /** Cursors and links have no usual parameter for the size, so they send it only in one that is written. */
    private @Nullable String sizeParam() {
        BlockKey<SourceToken> own = strategy == Strategy.PAGE ? PER_PAGE_PARAM : LIMIT_PARAM;
        BlockKey<SourceToken> other = strategy == Strategy.PAGE ? LIMIT_PARAM : PER_PAGE_PARAM;
        if (request.has(own)) {
            return request.text(own);
        } else if (strategy == Strategy.OFFSET || strategy == Strategy.PAGE) {
            findings.ignored(request, other, "the strategy is " + strategyName, "write " + quote(own.name()));
            return strategy == Strategy.PAGE ? "per_page" : "limit";
        } else if (!request.has(other)) {
            findings.ignored(request, PageRequestKeys.PAGE_SIZE, "no parameter sends it", "name one in 'limit_param'");
        }
        return request.text(other);
    }

    private void onlyFor(Strategy user, YamlBlock block, BlockKey<?>... keys) {
        for (BlockKey<?> key : strategy == user ? List.<BlockKey<?>>of() : List.of(keys)) {
            findings.ignored(
                    block,
                    key,
                    "the strategy is " + strategyName,
                    "remove it, or write 'strategy: " + user.name().toLowerCase(Locale.ROOT) + "'");
        }
    }

    static Map<String, String> paths(List<NamedEntry<SourceToken>> entries, ErrorReporter findings) {
        Map<String, String> paths = new LinkedHashMap<>();
        entries.forEach(entry -> paths.put(entry.name().text(), path(entry.value(), findings)));
        return paths;
    }

    static String path(SourceToken path, ErrorReporter findings) {
        if (path.text().matches("(?s)|\\..*|.*\\.|.*\\.\\..*|\\$([.\\[].*)?|.*\\[(\\d+|\\*)].*")) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    path.span(),
                    quote(path.text()) + " is not a path in a response",
                    "join keys and positions in lists with dots, as in data.0.items");
        }
        return path.text();
    }
}
