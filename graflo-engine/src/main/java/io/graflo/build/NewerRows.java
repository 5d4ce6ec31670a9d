package io.graflo.build;

import io.graflo.build.write.TableWriter;
import io.graflo.run.RunContext;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Condition.Comparator;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.table.ResumePoint;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a database only for the rows from a dataset's cursor on, where that gives the same result as asking for all. */
public final class NewerRows {
    private NewerRows() {}

    /** The connector with that condition added, or else as it is. */
    public static Connector of(Connector connector, Pipeline pipeline, ResumePoint from, RunContext run) {
        String field = pipeline.cursorField();
        if (field == null
                || from.cursor() == null
                || !(connector.origin() instanceof Table table)
                || !isOwnColumn(table, field)) {
            return connector;
        }
        Connector none = where(connector, table, new Condition.Comparison(field, Comparator.IN, List.of()));
        Column column = describe(run.feeds().of(none).get(0), pipeline, field);
        Object least = column != null && ordersAlike(column.type())
                ? atOrBelow(
                        column.type(),
                        TableWriter.floor(pipeline.outputs().get(0).write(), from))
                : null;
        if (least == null || least instanceof Invalid) {
            return connector;
        }
        Object bound = least instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : least;
        // A row without a cursor is still to be reported.
        List<Condition> either = List.of(
                new Condition.Comparison(field, Comparator.GE, bound),
                new Condition.Comparison(field, Comparator.IS_NULL, null));
        return where(connector, table, new Condition.Combination(Condition.Connective.OR, either));
    }

    /** The floor in the column's type, rounded down where a lookback has left it between two of its values. */
    private static @Nullable Object atOrBelow(DataType type, @Nullable Object floor) {
        if (floor instanceof Instant time && type.kind() == DataType.Kind.DATE) {
            return LocalDate.ofInstant(time, ZoneOffset.UTC);
        }
        return type.convert(
                floor instanceof BigDecimal number ? number.setScale(type.scale(), RoundingMode.FLOOR) : floor);
    }

    private static boolean isOwnColumn(Table table, String field) {
        return table.joins().isEmpty()
                && table.select().stream()
                        .allMatch(entry -> entry.label() == null
                                ? entry.table() != null
                                : !entry.label().equalsIgnoreCase(field));
    }

    /** A database orders text in its own way, and may see other digits in a float. */
    private static boolean ordersAlike(DataType type) {
        return switch (type.kind()) {
            case SMALLINT, INTEGER, BIGINT, DECIMAL, DATE, TIMESTAMP, LOCAL_TIMESTAMP -> true;
            default -> false;
        };
    }

    private static @Nullable Column describe(SourceSplit feed, Pipeline pipeline, String field) {
        try (SplitReader source = feed.open(pipeline.input(), pipeline.format())) {
            return source.describe().stream()
                    .filter(column -> column.name().equalsIgnoreCase(field))
                    .findFirst()
                    .orElse(null);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + feed.name(), e);
        }
    }

    private static Connector where(Connector connector, Table table, Condition condition) {
        List<Condition> filters =
                Stream.concat(table.filters().stream(), Stream.of(condition)).toList();
        Table narrowed = new Table(
                table.database(), table.schema(), table.name(), table.alias(), table.joins(), table.select(), filters);
        return new Connector(connector.name(), connector.resources(), narrowed, connector.proxy());
    }
}
