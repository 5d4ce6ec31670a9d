package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BindingsGrammar.SourceKeys;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.TableGrammar.TimeFilterKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Condition.Comparator;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rewrites a {@code time_filter} into comparisons. */
final class TimeFilters {
    private static final Pattern INTERVAL = Pattern.compile("(\\d{1,7}) ?(\\p{Alpha}+)");
    private static final Map<String, ChronoUnit> UNITS = Map.ofEntries(
            Map.entry("W", ChronoUnit.WEEKS),
            Map.entry("w", ChronoUnit.WEEKS),
            Map.entry("D", ChronoUnit.DAYS),
            Map.entry("d", ChronoUnit.DAYS),
            Map.entry("day", ChronoUnit.DAYS),
            Map.entry("days", ChronoUnit.DAYS),
            Map.entry("h", ChronoUnit.HOURS),
            Map.entry("H", ChronoUnit.HOURS),
            Map.entry("hour", ChronoUnit.HOURS),
            Map.entry("hours", ChronoUnit.HOURS),
            Map.entry("m", ChronoUnit.MINUTES),
            Map.entry("min", ChronoUnit.MINUTES),
            Map.entry("minutes", ChronoUnit.MINUTES),
            Map.entry("s", ChronoUnit.SECONDS),
            Map.entry("seconds", ChronoUnit.SECONDS),
            Map.entry("ms", ChronoUnit.MILLIS));

    private final YamlBlock filter;
    private final ErrorReporter findings;
    private final List<Condition> conditions = new ArrayList<>();

    private TimeFilters(YamlBlock filter, ErrorReporter findings) {
        this.filter = filter;
        this.findings = findings;
    }

    /** The comparisons of the connector's time filter, if it has one. */
    static List<Condition> check(YamlBlock connector, ErrorReporter findings) {
        return new TimeFilters(connector.block(SourceKeys.TIME_FILTER), findings).conditions();
    }

    /** A whole number and a unit, such as {@code 30m}; or null if the text is none. */
    static @Nullable Duration duration(String text) {
        Matcher parts = INTERVAL.matcher(text);
        ChronoUnit unit = parts.matches() ? UNITS.get(parts.group(2)) : null;
        return unit == null ? null : unit.getDuration().multipliedBy(Long.parseLong(parts.group(1)));
    }

    private List<Condition> conditions() {
        Temporal start = time(TimeFilterKeys.START);
        Temporal end = time(TimeFilterKeys.END);
        SourceToken interval = filter.get(TimeFilterKeys.INTERVAL);
        if (filter.has(TimeFilterKeys.NOT_EQUALS)) {
            Stream.of(TimeFilterKeys.START, TimeFilterKeys.END, TimeFilterKeys.INTERVAL)
                    .filter(filter::has)
                    .findFirst()
                    .ifPresent(key -> conflict(TimeFilterKeys.NOT_EQUALS, key));
            add(Comparator.NE, time(TimeFilterKeys.NOT_EQUALS));
        } else if (interval == null) {
            add(filter.isFalse(TimeFilterKeys.START_INCLUSIVE) ? Comparator.GT : Comparator.GE, start);
            add(filter.isTrue(TimeFilterKeys.END_INCLUSIVE) ? Comparator.LE : Comparator.LT, end);
        } else if (filter.has(TimeFilterKeys.END)) {
            conflict(TimeFilterKeys.INTERVAL, TimeFilterKeys.END);
        } else if (!filter.has(TimeFilterKeys.START)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    filter.key(TimeFilterKeys.INTERVAL).span(),
                    "'interval' of 'time_filter' needs a 'start'");
        } else if (start != null) {
            add(Comparator.GE, start);
            add(Comparator.LT, plus(start, interval));
        }
        return conditions;
    }

    private void add(Comparator comparator, @Nullable Temporal bound) {
        if (bound != null) {
            conditions.add(new Condition.Comparison(
                    filter.require(TimeFilterKeys.COLUMN).text(), comparator, bound));
        }
    }

    private void conflict(BlockKey<?> one, BlockKey<?> other) {
        findings.conflict("'time_filter'", filter.key(one), filter.key(other), null);
    }

    private @Nullable Temporal time(BlockKey<SourceToken> key) {
        SourceToken written = filter.get(key);
        if (written == null) {
            return null;
        }
        String text = written.text().replaceFirst(" ", "T");
        try {
            return text.contains("T")
                    ? (Temporal)
                            DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from)
                    : LocalDate.parse(text);
        } catch (DateTimeException notATime) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    written.span(),
                    quote(key.name())
                            + " of 'time_filter' must be a date or time such as 2031-05-01 or 2031-05-01T08:30:00Z, not "
                            + quote(written.text()));
            return null;
        }
    }

    private @Nullable Temporal plus(Temporal start, SourceToken interval) {
        Matcher parts = INTERVAL.matcher(interval.text());
        ChronoUnit unit = parts.matches() ? UNITS.get(parts.group(2)) : null;
        if (unit == null) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    interval.span(),
                    "'interval' of 'time_filter' must be a length of time such as 7D or 2h, not "
                            + quote(interval.text()),
                    "the units are W, D, h, min, s and ms");
            return null;
        }
        Temporal from = start instanceof LocalDate date && unit.isTimeBased() ? date.atStartOfDay() : start;
        try {
            return from.plus(Long.parseLong(parts.group(1)), unit);
        } catch (DateTimeException tooLate) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    interval.span(),
                    "'interval' " + quote(interval.text()) + " ends beyond the last possible date");
            return null;
        }
    }
}
