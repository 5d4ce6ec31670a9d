package io.graflo.files.api;

import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Api.Strategy;
import io.graflo.spi.source.ReadLimits;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks for one page after the other, until the server says that there is no more. */
final class PagedRead implements AutoCloseable {
    private static final int MAX_EMPTY_PAGES = 1000;

    private final Api api;
    private final RequestTemplate request;
    private final String path;
    private final Map<String, @Nullable Object> params;
    private final ApiConnection connection;
    private final Secrets secrets;
    private final ReadLimits limits;
    private final Map<String, Object> carried = new LinkedHashMap<>();

    private @Nullable PageLayout layout;
    private @Nullable PageRecords page;

    /** The offset, number, cursor or address of the page that is asked for. */
    private @Nullable String position;

    private long pages;
    private long received;
    private long total = -1;
    private long emptyPages;
    private String previous = "";

    /** An earlier page, which moves up at every power of two, so that a circle of any length meets it. */
    private String landmark = "";

    /** A read that also sends the parameters {@code since}, which ask for what changed. */
    PagedRead(
            Api api,
            RequestTemplate request,
            Map<String, String> since,
            ApiConnection connection,
            Secrets secrets,
            ReadLimits limits) {
        this.api = api;
        this.request = request;
        this.connection = connection;
        this.secrets = secrets;
        this.limits = limits;
        path = request.path();
        params = request.params();
        params.putAll(since);
        position = api.pagination() == null ? null : api.pagination().start();
    }

    /** Where it is, without the query, in which a server's links may carry tokens. */
    String place() {
        return api.request().method() + " " + path + (api.pagination() == null ? "" : ", page " + pages);
    }

    /** The next record, or null after the last. */
    @Nullable
    ApiRecord next() {
        ApiRecord record = page == null ? null : page.next();
        while (record == null && (page == null || advance(page))) {
            close();
            record = fetch().next();
        }
        return record;
    }

    private PageRecords fetch() {
        pages++;
        ApiConnection.Page fetched = connection.fetch(address(), request.body());
        page = new PageRecords(fetched, limits.maxRecordBytes());
        if (layout == null) {
            layout = new PageLayout(api.pagination(), secrets);
        }
        layout.check(page);
        Map<String, @Nullable Object> beneath = new LinkedHashMap<>(api.annotations());
        if (api.pagination() != null) {
            beneath.putAll(page.valuesAt(api.pagination().metadata()));
            carried.putAll(page.valuesAt(api.pagination().carried()));
        }
        beneath.putAll(request.values());
        page.start(layout.path(PagePath.RECORDS), beneath);
        return page;
    }

    private URI address() {
        Api.Pagination paging = api.pagination();
        if (paging != null && paging.strategy() == Strategy.LINK && position != null) {
            return RequestTemplate.withQuery(URI.create(position), RequestTemplate.query(carried));
        }
        Map<String, @Nullable Object> all = new LinkedHashMap<>(params);
        all.putAll(carried);
        if (paging != null && paging.positionParam() != null && position != null) {
            all.put(paging.positionParam(), position);
        }
        if (paging != null && paging.sizeParam() != null) {
            all.put(paging.sizeParam(), paging.pageSize());
        }
        return RequestTemplate.withQuery(connection.addressOf(path), RequestTemplate.query(all));
    }

    /** Looks at a page that was read, and says whether another follows. */
    private boolean advance(PageRecords read) {
        Api.Pagination paging = api.pagination();
        if (paging == null) {
            if (read.nextLink() != null) {
                throw new ApiFault(
                        "there are more pages, says the Link header; set pagination: {request: {strategy: link}}");
            }
            return false;
        }
        PageLayout paths = Objects.requireNonNull(layout);
        refuseCircles(read);
        received += read.count();
        Long stated = paths.total(read);
        if (stated != null) {
            // A deletion moves later records to pages that were read, so the total that it lowers must not excuse them.
            total = isNumbered(paging) ? Math.max(total, stated) : stated;
        }
        Long offset = paths.number(read, PagePath.OFFSET);
        if (offset != null && paging.strategy() == Strategy.OFFSET && read.count() > 0 && offset != number()) {
            throw new ApiFault("offset " + position + " was asked for, but the page starts at " + offset
                    + "; check 'offset_param' and 'initial_offset'");
        }
        String following = following(paging, paths, read);
        if (!hasMore(paging, paths, read, following)) {
            long reached = offset != null && read.count() > 0 ? offset + read.count() : skipped(paging) + received;
            if (reached < total || (isNumbered(paging) && skipped(paging) + received < total)) {
                throw new ApiFault("the pages end after " + received + " records, but '" + paths.path(PagePath.TOTAL)
                        + "' says that there are " + total + "; if some were deleted meanwhile, run again");
            }
            if (pages == 1 && total < 0) {
                paths.checkOnlyPage(read, paging);
            }
            return false;
        } else if (following == null) {
            throw new ApiFault("there may be more records, but the page gives no "
                    + (paging.strategy() == Strategy.LINK ? "link" : "cursor") + " to them" + read.keysShown());
        }
        position = following;
        return true;
    }

    private static boolean isNumbered(Api.Pagination paging) {
        return paging.strategy() == Strategy.OFFSET || paging.strategy() == Strategy.PAGE;
    }

    private long number() {
        return Long.parseLong(Objects.requireNonNull(position));
    }

    /** At most how many records lie before the first page. */
    private long skipped(Api.Pagination paging) {
        if (paging.start() == null) {
            return 0;
        } else if (paging.strategy() == Strategy.CURSOR) {
            return Math.max(0, total);
        }
        long start = Long.parseLong(paging.start());
        // A start of 1 is taken for the first record or page of a server that counts from there.
        return start <= 1 ? 0 : paging.strategy() == Strategy.PAGE ? start * paging.pageSize() : start;
    }

    private @Nullable String following(Api.Pagination paging, PageLayout paths, PageRecords read) {
        return switch (paging.strategy()) {
            case OFFSET ->
                Long.toString(
                        Objects.requireNonNullElse(paths.number(read, PagePath.NEXT_OFFSET), number() + read.count()));
            case PAGE -> Long.toString(number() + 1);
            case CURSOR -> paths.text(read, PagePath.CURSOR);
            case LINK -> {
                String link = paths.has(PagePath.NEXT_URL) ? paths.text(read, PagePath.NEXT_URL) : read.nextLink();
                yield link == null
                        ? null
                        : ApiConnection.resolve(read.address(), link).toString();
            }
        };
    }

    private boolean hasMore(Api.Pagination paging, PageLayout paths, PageRecords read, @Nullable String following) {
        if (paths.has(PagePath.HAS_MORE)) {
            return paths.isTrue(read, PagePath.HAS_MORE);
        } else if (paths.has(PagePath.NEXT_OFFSET)) {
            return paths.number(read, PagePath.NEXT_OFFSET) != null;
        } else if (total >= 0 && isNumbered(paging)) {
            return read.count() > 0 && received + (paging.strategy() == Strategy.OFFSET ? skipped(paging) : 0) < total;
        } else if (paths.has(PagePath.CURSOR) || paging.strategy() == Strategy.LINK) {
            // A feed answers with the cursor that it was asked for once it has nothing newer.
            return following != null && received != total && !(read.count() == 0 && following.equals(position));
        }
        return read.count() > 0 && received != total;
    }

    private void refuseCircles(PageRecords read) {
        emptyPages = read.count() == 0 ? emptyPages + 1 : 0;
        String digest = read.count() == 0 ? read.address().toString() : read.digest();
        if (digest.equals(previous) || digest.equals(landmark)) {
            throw new ApiFault("the page repeats " + (digest.equals(previous) ? "the one before" : "an earlier one")
                    + "; check that 'pagination.request' names the strategy and the parameters of this API");
        } else if (emptyPages > MAX_EMPTY_PAGES) {
            throw new ApiFault("more than " + MAX_EMPTY_PAGES + " pages in a row are empty, and each promises more");
        }
        previous = digest;
        landmark = Long.bitCount(pages) == 1 ? digest : landmark;
    }

    @Override
    public void close() {
        if (page != null) {
            page.close();
        }
    }
}
