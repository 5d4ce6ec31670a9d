package io.graflo.files.api;

import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Api.Strategy;
import io.graflo.runtime.input.Fields;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Where the pages of one read have their records and signals, as the manifest and the first body say. */
final class PageLayout {
    private static final Set<String> EMPTY = Set.of("", "[]", "{}", "false", "0");

    private final Api.@Nullable Pagination paging;
    private final Secrets secrets;
    private final Map<PagePath, String> paths = new EnumMap<>(PagePath.class);
    private @Nullable Set<String> firstKeys;

    PageLayout(Api.@Nullable Pagination paging, Secrets secrets) {
        this.paging = paging;
        this.secrets = secrets;
        for (PagePath each : PagePath.values()) {
            if (paging != null && serves(each, paging) && paging.paths().get(each.key) instanceof String path) {
                paths.put(each, path);
            }
        }
    }

    private static boolean serves(PagePath path, Api.Pagination paging) {
        return (path != PagePath.CURSOR || paging.strategy() == Strategy.CURSOR)
                && (path != PagePath.NEXT_URL || paging.strategy() == Strategy.LINK);
    }

    /** Refuses a page that reports an error, or that is not laid out as it should be. The first one is learned from. */
    void check(PageRecords page) {
        if (paging == null || page.isEmptyBody()) {
            return;
        }
        String error = text(page, PagePath.ERROR);
        if (error != null && !EMPTY.contains(error)) {
            throw new ApiFault("'" + path(PagePath.ERROR) + "' reports an error" + secrets.excerpt(error));
        } else if (has(PagePath.OK) && !isTrue(page, PagePath.OK)) {
            throw new ApiFault("'" + path(PagePath.OK) + "' is not true" + secrets.excerpt(page.body()));
        } else if (firstKeys == null) {
            firstKeys = page.keys().keySet();
            checkFirst(page, paging);
        } else if (lacks(page, PagePath.RECORDS)
                && (lacks(page, PagePath.HAS_MORE)
                        || !firstKeys.containsAll(page.keys().keySet()))) {
            // Some servers leave an empty list out; but an error that is sent with the status 200 must not end a read.
            throw new ApiFault("the body has no '" + path(PagePath.RECORDS) + "'" + secrets.excerpt(page.body()));
        } else if (!has(PagePath.RECORDS) && firstKeys.isEmpty() && !page.keys().isEmpty()) {
            throw new ApiFault("the body is no list, as the first was" + secrets.excerpt(page.body()));
        }
    }

    private void checkFirst(PageRecords page, Api.Pagination settings) {
        for (PagePath needed : List.of(PagePath.RECORDS, PagePath.HAS_MORE)) {
            if (lacks(page, needed)) {
                throw new ApiFault(
                        "the body has no '" + path(needed) + "', which is its " + needed.key + page.keysShown());
            }
        }
        for (PagePath each : settings.autoDetect() ? List.of(PagePath.values()) : List.<PagePath>of()) {
            if (!has(each) && serves(each, settings) && (each != PagePath.NEXT_URL || page.nextLink() == null)) {
                detect(each, page);
            }
        }
        boolean wrapsList = page.keys().containsValue(JsonToken.START_ARRAY);
        if (!has(PagePath.RECORDS) && !page.keys().isEmpty() && (wrapsList || paths.isEmpty())) {
            throw new ApiFault(
                    "the body is no list, so records_path must say where its records are" + page.keysShown());
        }
    }

    /**
     * Refuses a read that ends after its first page for want of a signal that may be misspelled: the page is full, or has
     * such a signal under a usual name. A last page may well leave it out.
     */
    void checkOnlyPage(PageRecords page, Api.Pagination settings) {
        for (PagePath signal : List.of(PagePath.NEXT_OFFSET, PagePath.CURSOR, PagePath.NEXT_URL)) {
            if (lacks(page, signal)
                    && !has(PagePath.HAS_MORE)
                    && (page.count() >= settings.pageSize()
                            || !Collections.disjoint(page.keys().keySet(), signal.usualNames))) {
                throw new ApiFault("there may be more pages, but the first has no '" + path(signal) + "'; check "
                        + signal.key + ", or raise page_size if this is all" + page.keysShown());
            }
        }
    }

    private void detect(PagePath wanted, PageRecords page) {
        boolean list = wanted == PagePath.RECORDS;
        List<String> fitting = page.keys().entrySet().stream()
                .filter(key -> list
                        ? key.getValue() == JsonToken.START_ARRAY
                        : key.getValue().isScalarValue())
                .map(Map.Entry::getKey)
                .toList();
        List<String> usual =
                fitting.stream().filter(wanted.usualNames::contains).toList();
        List<String> candidates = list && usual.isEmpty() ? fitting : usual;
        if (candidates.size() > 1) {
            throw new ApiFault("auto_detect cannot choose between '" + String.join("' and '", candidates) + "'; set "
                    + wanted.key);
        }
        candidates.forEach(name -> paths.put(wanted, name));
    }

    private boolean lacks(PageRecords page, PagePath wanted) {
        String path = paths.get(wanted);
        return path != null && !page.has(path);
    }

    boolean has(PagePath wanted) {
        return paths.containsKey(wanted);
    }

    @Nullable
    String path(PagePath wanted) {
        return paths.get(wanted);
    }

    /** What the page says there; null if that is nothing or empty text, or if there is no such path. */
    @Nullable
    String text(PageRecords page, PagePath wanted) {
        String path = paths.get(wanted);
        Object value = path == null ? null : page.valueAt(path);
        return value == null || Fields.MISSING.equals(value) || value.equals("") ? null : RequestTemplate.text(value);
    }

    boolean isTrue(PageRecords page, PagePath wanted) {
        String text = text(page, wanted);
        return text != null && !EMPTY.contains(text) && !text.equalsIgnoreCase("false");
    }

    @Nullable
    Long number(PageRecords page, PagePath wanted) {
        String text = text(page, wanted);
        try {
            return text == null ? null : new BigDecimal(text).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new ApiFault("'" + path(wanted) + "', its " + wanted.key + ", is no whole number"
                    + secrets.excerpt(String.valueOf(text)));
        }
    }

    /** A {@code count} that was only detected may be that of the page, and must then not end the read. */
    @Nullable
    Long total(PageRecords page) {
        Long total = number(page, PagePath.TOTAL);
        boolean detected = paging != null && !paging.paths().containsKey(PagePath.TOTAL.key);
        return detected && "count".equals(path(PagePath.TOTAL)) && total != null && total == page.count()
                ? null
                : total;
    }
}
