package io.graflo.parquet.singer;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.Duck;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the tap is a shell script")
class TapMessagesTest extends TapWorkspace {
    private static final String USERS = schema("users", "");

    private static String activate(int version) {
        return "{'type':'ACTIVATE_VERSION','stream':'users','version':" + version + "}";
    }

    private static String users(int version, int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(
                        id -> "{'type':'RECORD','stream':'users','version':" + version + ",'record':{'id':" + id + "}}")
                .collect(Collectors.joining("\n"));
    }

    @Test
    void theSchemaGivesTypesAndColumns() throws IOException {
        String schema = schema("users", """
                ,'zip':{'type':['null','string']},'seen':{'anyOf':[{'type':'string','format':'date-time'},{'type':'null'}]},\
                'born':{'type':'string','format':'date'},'due':{'type':'string','format':'singer.decimal'},\
                'hash':{'type':'integer','maximum':18446744073709551615},'ok':{'type':'boolean'},\
                'tags':{'type':'array'},'rate':{'type':'number'}""");
        tap(
                "",
                schema,
                record(
                        "users",
                        "'id':1,'zip':'2024-01-01','seen':'2024-01-01T03:00:00+02:00','due':'1.50','hash':18446744073709551615,'rate':2"));

        run(0, "build users");

        assertThat(Duck.columns(table("users")).stream().map(column -> column.replaceFirst("\\(.*", "")))
                .containsExactlyInAnyOrder(
                        "id BIGINT",
                        "zip VARCHAR",
                        "seen TIMESTAMP WITH TIME ZONE",
                        "born DATE",
                        "due DECIMAL",
                        "hash DECIMAL",
                        "ok BOOLEAN",
                        "tags JSON",
                        "rate DECIMAL");
        assertThat(rows("users").get(0)).contains("|2024-01-01 01:00:00+00|", "|1.50|", "|18446744073709551615|");
    }

    @Test
    void aLaterSchemaMayAddAndRetypeFields() throws IOException {
        tap("", schema("users", ",'n':{'type':'integer'}"), record("users", "'id':1,'n':1"));
        run(0, "build users");
        tap("", schema("users", ",'n':{'type':'string'},'new':{'type':'boolean'}"), record("users", "'id':2,'n':'x'"));

        run(0, "build users");

        assertThat(rows("users")).containsExactlyInAnyOrder("1|1|null", "2|x|null");
    }

    @Test
    void aNumberColumnTakesFloatsThatNoDecimalHolds() throws IOException {
        String schema = schema("users", ",'x':{'type':['null','number']}");
        tap("", schema, record("users", "'id':1,'x':0.1"));
        run(0, "build users");
        tap("", schema, record("users", "'id':2,'x':1e300"), record("users", "'id':3,'x':0.30000000000000004"));

        run(0, "build users");

        assertThat(Duck.columns(table("users"))).contains("x DOUBLE");
        assertThat(rows("users")).containsExactlyInAnyOrder("1|0.1", "2|1e+300", "3|0.30000000000000004");
    }

    @Test
    void aStreamWithoutRecordsGivesAnEmptyTableThatLaterOnesFill() throws IOException {
        String schema = schema("users", ",'x':{'type':'number'},'tags':{'type':'array'}");
        tap("", schema, activate(1));
        run(0, "build users");
        assertThat(Duck.columns(table("users"))).contains("id BIGINT", "tags JSON");
        tap("", schema, record("users", "'id':1,'x':0.25,'tags':[1]"));

        run(0, "build users");

        assertThat(rows("users")).singleElement().asString().startsWith("1|0.25|[1]");
    }

    @Test
    void theKeyFollowsARename() throws IOException {
        tap("", USERS, record("users", "'id':1,'n':1"), record("users", "'id':1,'n':2"));

        run(0, "build shaped");

        assertThat(Duck.run("SELECT user_id, n, origin FROM '" + table("shaped") + "/*.parquet'"))
                .containsExactly("1|2|crm");
    }

    @Test
    void otherKeyPropertiesAreRefused() throws IOException {
        tap("", USERS, record("users", "'id':1,'n':1"), record("users", "'id':2,'n':1"));
        run(0, "build users");
        tap("", USERS.replace("['id']", "['n']"), record("users", "'id':3,'n':1"));

        assertThat(run(1, "build users")).contains("key");

        assertThat(ids("users")).containsExactly("1", "2");
    }

    @Test
    void deletionsAndRecordsTakeEffectInTheirOrder() throws IOException {
        String gone = ",'_sdc_deleted_at':'2024-01-01T00:00:00Z'";
        String schema = schema("users", ",'_sdc_deleted_at':{'type':['null','string'],'format':'date-time'}");
        tap("", schema, record("users", "'id':1"), record("users", "'id':2"), record("users", "'id':3"));
        run(0, "build users");
        tap(
                "",
                schema,
                record("users", "'id':1" + gone),
                record("users", "'id':2" + gone),
                record("users", "'id':2,'_sdc_deleted_at':null"),
                record("users", "'id':4"),
                record("users", "'id':4" + gone),
                record("users", "'id':9" + gone));

        assertThat(run(0, "build users")).contains("1 deleted");

        assertThat(ids("users")).containsExactly("2", "3");
    }

    @Test
    void rowsWithoutAVersionGoOnlyWithTheSecond() throws IOException {
        tap("", USERS, record("users", "'id':1"));
        run(0, "build users");
        tap("", USERS, activate(1), users(1, 2, 3), activate(1));
        run(0, "build users");
        run(0, "build users");
        assertThat(ids("users")).containsExactly("1", "2", "3");

        tap("", USERS, users(2, 3, 4), activate(2));
        run(0, "build users");

        assertThat(ids("users")).containsExactly("3", "4");
    }

    @Test
    void aVersionWithARejectedRecordRetiresNothing() throws IOException {
        tap("", USERS, users(1, 1, 3), activate(1));
        run(0, "build users");
        tap("", USERS, users(2, 1, 2), users(2, 3, 3).replace("'id':3", "'id':null"), activate(2));

        run(3, "build users");

        assertThat(ids("users")).containsExactly("1", "2", "3");
    }

    @Test
    void aVersionThatWouldRetireMostRowsStopsUnlessForced() throws IOException {
        tap("", USERS, users(1, 1, 30), activate(1), state("1"));
        run(0, "build users");
        tap("", USERS, users(2, 1, 2), activate(2), state("2"));

        assertThat(run(1, "build users")).contains("--force");
        assertThat(ids("users")).hasSize(30);
        run(0, "build users --force");

        assertThat(runs()).containsExactly("1", "1");
        assertThat(ids("users")).containsExactly("1", "2");
    }

    @Test
    void aVersionThatIsSentOverTwoRunsRetiresWhenItIsWhole() throws IOException {
        tap("", USERS, users(1, 1, 4), activate(1));
        run(0, "build users");
        tap("exit 1", USERS, activate(2), users(2, 1, 2), state("2"));
        run(1, "build users");
        assertThat(ids("users")).hasSize(4);

        tap("", USERS, users(2, 3, 3), activate(2));
        run(0, "build users");

        assertThat(ids("users")).containsExactly("1", "2", "3");
    }

    @Test
    void aNumberThatPythonWritesOutsideJsonIsRead() throws IOException {
        tap(
                "",
                schema("users", ",'x':{'type':'number'}"),
                record("users", "'id':1,'x':NaN"),
                record("users", "'id':2,'x':1.5"));

        run(0, "build users");

        assertThat(ids("users")).containsExactly("1", "2");
    }
}
