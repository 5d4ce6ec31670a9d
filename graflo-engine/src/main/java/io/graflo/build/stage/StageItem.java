package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What passes between stages: a row, or a mark, which steps do not see.
 *
 * @param values the row, or what the mark holds
 * @param fault why the record could not be parsed, if so; a leading slice counts it as a row, and may drop it
 */
record StageItem(
        SpoolBlock.Kind kind,
        Map<String, ?> values,
        RecordOrigin origin,
        RowTags tags,
        @Nullable String fault) {
    static StageItem row(Map<String, ?> row, RecordOrigin origin, RowTags tags) {
        return new StageItem(SpoolBlock.Kind.ROW, row, origin, tags, null);
    }

    static StageItem mark(SpoolBlock.Kind kind, Map<String, ?> values, RecordOrigin origin) {
        return new StageItem(kind, values, origin, RowTags.NONE, null);
    }

    boolean isRow() {
        return kind == SpoolBlock.Kind.ROW;
    }

    boolean isParent() {
        return kind == SpoolBlock.Kind.PARENT || kind == SpoolBlock.Kind.PARENT_DELETION;
    }

    RowTraits traits() {
        return origin.chunk.traits;
    }

    /** Splits items into those of each record. */
    static List<List<StageItem>> byRecord(List<StageItem> items) {
        List<List<StageItem>> records = new ArrayList<>();
        for (int from = 0, to = 1; to <= items.size(); to++) {
            if (to == items.size() || items.get(to).origin != items.get(from).origin) {
                records.add(items.subList(from, to));
                from = to;
            }
        }
        return records;
    }
}
