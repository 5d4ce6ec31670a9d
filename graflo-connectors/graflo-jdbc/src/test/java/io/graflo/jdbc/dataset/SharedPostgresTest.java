package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.testing.PostgresServer;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedPostgresTest extends SharedDatabaseContract {
    @Override
    protected String emptyTarget() {
        return PostgresServer.shared().newDatabase();
    }

    @Override
    String respelled() {
        return target.replace("127.0.0.1", "localhost") + "&ApplicationName=other";
    }

    @Override
    String inSchema(String schema) {
        return target + "&currentSchema=" + schema + ",public";
    }

    @Override
    List<String> comments() {
        return select("SELECT obj_description('described'::regclass), col_description('described'::regclass, 1)");
    }

    @Override
    String moodType() {
        return "CREATE TYPE mood AS ENUM ('glad')";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE TABLE seen (id INT) PARTITION BY LIST (id); CREATE TABLE under PARTITION OF seen DEFAULT",
                "CREATE TABLE under (id INT) PARTITION BY LIST (id); CREATE TABLE seen PARTITION OF under DEFAULT",
                "CREATE TABLE under (id INT); CREATE TABLE seen () INHERITS (under)",
                "CREATE TABLE seen (id INT); CREATE VIEW under AS SELECT * FROM seen"
            })
    void refusesATableThatSharesRowsWithItsSource(String tables) {
        sql(tables);
        readFrom(target);

        assertThat(failure("under")).contains("would overwrite the table that it reads");
    }

    @Test
    void setsAsideARowThatBreaksADeferredConstraintOrAnIndexsSizeLimit() throws IOException {
        sql(
                "CREATE TABLE joined_in (id TEXT PRIMARY KEY, boss TEXT REFERENCES joined_in DEFERRABLE INITIALLY DEFERRED)");
        String vast = new Random(1).longs(1000).mapToObj(Long::toHexString).collect(Collectors.joining());

        build("joined_in", "{'id':'a','boss':'c'}", "{'id':'b','boss':'x'}", "{'id':'" + vast + "'}", "{'id':'c'}");

        assertThat(select("SELECT id FROM joined_in")).containsExactly("a", "c");
    }

    @Test
    void explainsADeferredForeignKeyOnATableOfItsOwn() throws IOException {
        build("replaced", "{'id':1}", "{'id':2}");
        sql(
                "ALTER TABLE replaced ADD UNIQUE (id)",
                "CREATE TABLE orders (buyer BIGINT CONSTRAINT bought_by REFERENCES replaced (id) DEFERRABLE INITIALLY DEFERRED)",
                "INSERT INTO orders VALUES (2)");
        build("replaced", "{'id':2}", "{'id':3}");
        input("{'id':3}");

        assertThat(failure("replaced")).contains("no row was changed", "bought_by", "(id)=(2)");
        assertThat(rows("replaced")).containsExactly("2", "3");
    }

    @Test
    void mergesByAKeyThatIsAnEnum() throws IOException {
        sql(
                moodType(),
                "CREATE TABLE joined_in (id mood PRIMARY KEY, n INT)",
                "INSERT INTO joined_in VALUES ('glad', 1)");

        build("joined_in", "{'id':'glad','n':2}", "{'id':'odd','n':3}");

        assertThat(select("SELECT * FROM joined_in")).containsExactly("glad|2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"replaced", "appended", "merged"})
    void aDecimalWidensUnderAView(String table) throws IOException {
        build(table, "{'id':1,'price':1.5}");
        sql("CREATE VIEW prices AS SELECT price FROM " + table);

        build(table, "{'id':2,'price':12345678901234567890.125}");

        assertThat(select("SELECT MAX(price) FROM prices")).containsExactly("12345678901234567890.125");
    }
}
