package io.graflo.files.api;

import java.util.List;

/** What a page can say: the key of {@code pagination.response} that has its path, and its usual names. */
enum PagePath {
    OK("ok_path"),
    ERROR("error_path"),
    RECORDS("records_path", "results", "data", "items", "records", "entries", "rows"),
    HAS_MORE("has_more_path", "has_more", "hasMore"),
    NEXT_OFFSET("next_offset_path", "next_offset", "nextOffset"),
    TOTAL("total_count_path", "total", "total_count", "totalCount", "count"),
    OFFSET("offset_path", "offset", "skip"),
    CURSOR("cursor_path", "next_cursor", "nextCursor", "cursor", "next_page_token", "nextPageToken"),
    NEXT_URL("next_url_path", "next", "next_url", "nextLink");

    final String key;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> usualNames;

    PagePath(String key, String... usualNames) {
        this.key = key;
        this.usualNames = List.of(usualNames);
    }
}
