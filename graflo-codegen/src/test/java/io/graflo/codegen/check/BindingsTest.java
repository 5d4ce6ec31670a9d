package io.graflo.codegen.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.binding.Table.Join;
import io.graflo.runtime.binding.Table.Selection;
import io.graflo.runtime.schema.Condition.Comparator;
import io.graflo.runtime.schema.Condition.Comparison;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BindingsTest {
    @Test
    void theProxyIsThatOfTheConnectionThenTheConnectorThenTheTemplateThenTheBlock() {
        Bindings bindings = Checked.valid("""
                bindings:
                  conn_proxy: block
                  connector_templates: [{name: t, conn_proxy: template, table: vans}]
                  connectors: [{name: a, base: t, conn_proxy: own}, {base: t, conn_proxy: own}, {base: t}, {table: vans}]
                  connector_connection: [{connector: a, conn_proxy: connection}]
                """).bindings();
        assertThat(bindings.connectors())
                .extracting(Connector::proxy)
                .containsExactly("connection", "own", "template", "block");
        assertThat(bindings.connectors()).extracting(Connector::name).containsExactly("a", null, null, null);
    }

    @Test
    void aConnectorFeedsEveryResourceThatNamesIt() {
        Bindings bindings = Checked.valid("""
                bindings:
                  connectors:
                    - {name: files, regex: '^(?P<the_day>\\d+)', resource_name: a}
                    - {path: /vans, resource_name: b}
                  resource_connector: [{resource: b, connector: files}, {resource: a, connector: files}]
                """).bindings();
        assertThat(bindings.connectors())
                .containsExactly(
                        new Connector("files", List.of("a", "b"), new Origin.Directory(".", "^(\\d+)"), null),
                        new Connector(
                                null,
                                List.of("b"),
                                new Api(new Api.Request("GET", "/vans"), new Api.Transport(), null),
                                null));
    }

    @Test
    void aTemplatesParamsHeadersAndAnnotationsMergeKeyByKey() {
        Api api = (Api) Checked.valid("""
                bindings:
                  connector_templates: [{name: t, params: {a: 1, b: 2}, headers: {h: x}, row_annotations: {k: 1}}]
                  connectors: [{base: t, path: /vans, params: {b: 3}, headers: {i: z}, row_annotations: {l: 2}}]
                """).bindings().connectors().get(0).origin();
        assertThat(api.request().params()).isEqualTo(Map.of("a", 1L, "b", 3L));
        assertThat(api.request().headers()).isEqualTo(Map.of("h", "x", "i", "z"));
        assertThat(api.annotations()).isEqualTo(Map.of("k", 1L, "l", 2L));
    }

    @Test
    void aJoinAddsItsListedFieldsOrAllItsColumns() {
        Table table = table("""
                schema: depot, joins: [{table: yards, on_self: yard, on_other: id, select_fields: [town]},
                  {table: crews, schema_name: staff, alias: c, join_type: inner, on_self: crew, on_other: id}]""");
        assertThat(table.joins())
                .containsExactly(
                        new Join("LEFT", "depot", "yards", "yards", "yard", "id"),
                        new Join("INNER", "staff", "crews", "c", "crew", "id"));
        assertThat(table.select())
                .containsExactly(
                        new Selection("base", null, null),
                        new Selection("yards", "town", "yards__town"),
                        new Selection("c", null, null));
    }

    @Test
    void aViewReplacesJoinsAndSelectListAndAddsAFilter() {
        Table table = table("""
                select_columns: [ignored], joins: [{table: ignored, on_self: a, on_other: b}], filters: [[">", 2, seats]],
                  view: {from: fleet, base_alias: f, joins: [{table: yards, on_self: yard, on_other: id}],
                    select: [all_base, plate, "seats + 1 AS places", {expr: "1", as: one}, {from_join: yards, column: town, alias: home}],
                    where: {field: yards.town, cmp_operator: IS_NOT_NULL}}""");
        assertThat(table)
                .isEqualTo(new Table(
                        null,
                        null,
                        "fleet",
                        "f",
                        List.of(new Join("LEFT", null, "yards", "yards", "yard", "id")),
                        List.of(
                                new Selection("f", null, null),
                                new Selection("f", "plate", null),
                                new Selection(null, "seats + 1 AS places", null),
                                new Selection(null, "1", "one"),
                                new Selection("yards", "town", "home")),
                        List.of(
                                new Comparison("seats", Comparator.GT, 2L),
                                new Comparison("yards.town", Comparator.IS_NOT_NULL, null))));
    }

    @Test
    void aTypeLookupJoinsEachEndAndDropsUnmatchedRows() {
        Table table = table(
                "view: {kind: type_lookup, source: a, target: b, relation: r, table: things, target_table: places, identity: id, type_column: kind}");
        assertThat(table.joins())
                .containsExactly(
                        new Join("INNER", null, "things", "s", "a", "id"),
                        new Join("INNER", null, "places", "t", "b", "id"));
        assertThat(table.select())
                .containsExactly(
                        new Selection("base", "a", "source_id"),
                        new Selection("s", "kind", "source_type"),
                        new Selection("base", "b", "target_id"),
                        new Selection("t", "kind", "target_type"),
                        new Selection("base", "r", "relation"));
    }

    @Test
    void aTimeFilterBecomesComparisons() {
        LocalDate day = LocalDate.of(2031, 5, 1);
        assertThat(table("time_filter: {column: at, start: 2031-05-01, interval: 2h}")
                        .filters())
                .containsExactly(
                        new Comparison("at", Comparator.GE, day),
                        new Comparison("at", Comparator.LT, LocalDateTime.of(2031, 5, 1, 2, 0)));
        assertThat(table(
                                "time_filter: {column: at, start: 2031-05-01, start_inclusive: no, end: 2031-05-02 08:30:00Z, end_inclusive: yes}")
                        .filters())
                .containsExactly(
                        new Comparison("at", Comparator.GT, day),
                        new Comparison("at", Comparator.LE, OffsetDateTime.parse("2031-05-02T08:30Z")));
        assertThat(table("time_filter: {column: at, not_equals: 2031-05-01}").filters())
                .containsExactly(new Comparison("at", Comparator.NE, day));
    }

    private static Table table(String keys) {
        return (Table) Checked.valid("bindings: {connectors: [{table: vans, " + keys + "}]}")
                .bindings()
                .connectors()
                .get(0)
                .origin();
    }
}
