package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.DatasetGrammar.WriteKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks {@code write} of one table. */
record WriteChecker(YamlBlock write, String owner, Columns columns, RowSource source, ErrorReporter findings) {
    private static final Pattern ROOTED_PATH = Pattern.compile("(\\$[.\\[]|\\.\\./).*");
    private static final Pattern DOTTED_PATH = Pattern.compile("[\\p{L}_]\\w*(\\.[\\p{L}_]\\w*)+");

    /**
     * What matters to {@code write} of where rows come from.
     *
     * @param reflectable whether the source may be a database table
     * @param namesKey whether the source tells the key of its records
     * @param steps null for a method's result
     */
    record RowSource(
            boolean reflectable, boolean namesKey, @Nullable List<RowStep> steps) {
        static final RowSource METHOD = new RowSource(false, false, null);

        private <S extends RowStep> Stream<S> all(Class<S> kind) {
            return Stream.ofNullable(steps)
                    .flatMap(List::stream)
                    .filter(kind::isInstance)
                    .map(kind::cast);
        }
    }

    Write check() {
        Write.Mode mode =
                Write.Mode.valueOf(write.text(WriteKeys.MODE, "replace").toUpperCase(Locale.ROOT));
        if (write.knows(WriteKeys.MODE)) {
            checkMode(mode);
        }
        write.list(WriteKeys.KEY).forEach(column -> refusePath(WriteKeys.KEY, column));
        write.list(WriteKeys.PARENT_KEY).forEach(column -> refusePath(WriteKeys.PARENT_KEY, column));
        Stream.ofNullable(write.get(WriteKeys.CURSOR)).forEach(column -> refusePath(WriteKeys.CURSOR, column));
        return new Write(
                mode,
                TokenTexts.texts(write.list(WriteKeys.KEY)),
                TokenTexts.texts(write.list(WriteKeys.PARENT_KEY)),
                write.text(WriteKeys.CURSOR),
                write.isTrue(WriteKeys.ALLOW_EMPTY),
                write.isTrue(WriteKeys.ALLOW_SHRINK),
                allowRejected(),
                write.isTrue(WriteKeys.ADOPT),
                lookback());
    }

    private void checkMode(Write.Mode mode) {
        boolean keyFromSource =
                source.namesKey() && source.all(RowStep.Pluck.class).findAny().isEmpty();
        if (mode == Write.Mode.UPSERT && write.lacks(WriteKeys.KEY) && !keyFromSource) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    write.valueSpan(WriteKeys.MODE),
                    "'upsert' merges by a 'key', and 'write' of " + owner + " has none",
                    "list the columns that tell two rows apart, as in 'key: [id]'");
        } else if (mode == Write.Mode.REPLACE && write.get(WriteKeys.CURSOR) != null) {
            findings.report(
                    DiagnosticCode.CONFLICTING_KEYS,
                    write.key(WriteKeys.CURSOR).span(),
                    "a 'cursor' reads only new rows, so with the mode 'replace' " + owner + " would lose the old ones",
                    "write 'mode: append' or 'mode: upsert'");
        }
        if (write.has(WriteKeys.DELETED_WHEN) && (mode != Write.Mode.UPSERT || source.steps() == null)) {
            findings.report(
                    DiagnosticCode.CONFLICTING_KEYS,
                    write.key(WriteKeys.DELETED_WHEN).span(),
                    "'deleted_when' deletes by key what a pipeline upserts, and " + owner
                            + (source.steps() == null ? " is a method's result" : " has another mode"),
                    source.steps() == null
                            ? "give 'deleted_when' to a dataset with 'from' that reads this one"
                            : "write 'mode: upsert', or leave those records out with a 'filter' step");
        }
    }

    /** A name with dots can be a column of a file's header, so it counts as a path only where records are nested. */
    private void refusePath(BlockKey<?> key, SourceToken column) {
        String text = column.text();
        boolean nested = source.namesKey()
                || source.all(RowStep.Flatten.class)
                        .anyMatch(step -> !step.separator().contains("."));
        boolean path = ROOTED_PATH.matcher(text).matches()
                || (nested && DOTTED_PATH.matcher(text).matches());
        if (path && Property.indexOf(columns.declared(), text) < 0) {
            String separator = source.all(RowStep.Flatten.class)
                    .map(RowStep.Flatten::separator)
                    .findFirst()
                    .orElse("__");
            String name = text.replaceFirst("^[$./]+", "").replace(".", separator);
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    column.span(),
                    quote(key.name()) + " names a column, but " + quote(text) + " is a path",
                    "write " + quote(name)
                            + (name.contains(separator) ? ", which the step 'flatten' makes of it" : ""));
        }
    }

    private long allowRejected() {
        long allowed = Objects.requireNonNullElse(write.get(WriteKeys.ALLOW_REJECTED), 0L);
        if (allowed < 0) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    write.valueSpan(WriteKeys.ALLOW_REJECTED),
                    "'allow_rejected' is a number of records, and cannot be " + allowed);
        }
        return allowed;
    }

    private @Nullable String lookback() {
        String lookback = lookback(write, WriteKeys.LOOKBACK, WriteKeys.CURSOR, "'write' of " + owner, findings);
        int cursor = Property.indexOf(columns.declared(), write.text(WriteKeys.CURSOR, ""));
        if (lookback != null && cursor >= 0) {
            checkUnit(
                    write.valueSpan(WriteKeys.LOOKBACK),
                    lookback.startsWith("P"),
                    columns.declared().get(cursor));
        }
        return lookback;
    }

    /** A block's lookback as a number or an ISO 8601 duration; null if it has none, or an error. */
    static @Nullable String lookback(
            YamlBlock block, BlockKey<SourceToken> key, BlockKey<?> cursor, String owner, ErrorReporter findings) {
        SourceToken token = block.get(key);
        if (token == null) {
            return null;
        }
        Duration duration = TimeFilters.duration(token.text());
        if (block.lacks(cursor)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    block.key(key).span(),
                    "'lookback' counts back from a 'cursor', and " + owner + " has none");
        } else if (duration == null && !token.text().matches("\\d{1,30}(\\.\\d{1,30})?")) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    token.span(),
                    "'lookback' must be a duration or a number that is not negative, not " + quote(token.text()),
                    "the units are ms, s, m, h, d and w, as in 3d");
        } else {
            return duration == null ? token.text() : duration.toString();
        }
        return null;
    }

    private void checkUnit(SourceSpan lookback, boolean isDuration, Property cursor) {
        PropertyType type = cursor.type();
        boolean fits = isDuration
                ? type == PropertyType.DATE || type == PropertyType.DATETIME
                : Number.class.isAssignableFrom(type.javaType());
        if (!fits && type != PropertyType.ANY) {
            findings.report(
                    DiagnosticCode.TYPE_MISMATCH,
                    lookback,
                    "'lookback' is a " + (isDuration ? "duration" : "number") + ", but the cursor "
                            + quote(cursor.name()) + " is " + type,
                    "a DATE or DATETIME takes a duration such as 3d, and a number takes a number");
        }
    }
}
