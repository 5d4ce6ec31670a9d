package io.graflo.parquet.singer;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.parquet.fixtures.tapped.TappedManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the tap is a shell script")
class TapProcessTest extends TapWorkspace {
    private static final String USERS = schema("users", "");

    private void discovers(String... entries) throws IOException {
        write("discovered", "{'streams':[" + String.join(",\n", entries) + "]}");
    }

    @Test
    void discoverSelectsTheStreamsThatAreReadUnderEitherName() throws IOException {
        discovers(
                "{'tap_stream_id':'crm-users','stream':'users','metadata':[{'breadcrumb':[],'metadata':{'a':1}},"
                        + "{'breadcrumb':['properties','id'],'metadata':{}},{'breadcrumb':['properties','geo'],'metadata':{'inclusion':'unsupported'}}]}",
                "{'tap_stream_id':'crm-deals','stream':'deals'}",
                "{'tap_stream_id':'logs','stream':'logs','schema':{'selected':true}}");
        tap("", USERS, schema("deals", ""), record("users", "'id':1"), record("deals", "'id':2"));

        run(0, "build found_users found_deals");

        assertThat(runs()).hasSize(1);
        assertThat(ids("found_deals")).containsExactly("2");
        assertThat(text("given--catalog"))
                .contains(
                        "{'a':1,'selected':true}",
                        "'id'],'metadata':{'selected':true}",
                        "{'inclusion':'unsupported'}",
                        "'deals','metadata':[{'breadcrumb':[],'metadata':{'selected':true}}]",
                        "'schema':{'selected':false},'metadata':[{'breadcrumb':[],'metadata':{'selected':false}}]");
    }

    @Test
    void discoverRefusesAStreamThatIsMissingOrAmbiguous() throws IOException {
        tap("", USERS);
        discovers("{'stream':'people'}");
        assertThat(run(1, "build found_users")).contains("has no stream 'users'; its catalog has: people");

        discovers("{'tap_stream_id':'a-users','stream':'users'}", "{'tap_stream_id':'b-users','stream':'users'}");
        assertThat(run(1, "build found_users")).contains("calls both 'a-users' and 'b-users' the stream 'users'");

        write("discovered", "usage: tap");
        assertThat(run(1, "build found_users")).contains("answered --discover with no catalog");
    }

    @Test
    void anOlderTapGetsItsCatalogAsProperties() throws IOException {
        tap("", record("users", "'id':1"));
        assertThat(run(1, "build listed")).contains("has no catalog", "catalog.json");
        write("catalog.json", "{'streams':[]}");

        run(0, "build listed");

        assertThat(text("given--properties")).isEqualTo(text("catalog.json"));
    }

    @Test
    void secretsAreMaskedHoweverTheTapSpellsThem() throws IOException {
        write(
                "tap.json",
                "{'api_keys':['first-k3y'],'password':'a b\\u0026c/d','headers':{'Authorization':'Bearer t0k3n'},"
                        + "'sqlalchemy_url':'db://me:hunter2@localhost/x','private_key':'line-one\\nline-two','pin_secret':98761,"
                        + "'replication_key':'updated_at','user':'annie'}");
        write("said", "first-k3y, a b&c/d, a+b%26c%2Fd, t0k3n, hunter2, line-two, 98761, r3newed, updated_at, annie");
        write("renewed", "{'refresh_token':'r3newed'}");
        tap("cp renewed tap.json; cat said >&2; exit 1");

        assertThat(run(1, "build users")).contains("***, ".repeat(8) + "updated_at, annie");
    }

    /** The command line, for a JVM of its own. */
    static final class Child {
        public static void main(String[] args) {
            System.exit(Cli.run(TappedManifest.INSTANCE, args));
        }

        private Child() {}
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTapAndItsChildrenEndWithTheBuild(boolean forcibly) throws Exception {
        // Its input ends once it is watched.
        tap("cat; trap : TERM; sleep 100 & echo $$ $! > starting; mv starting pids; wait", USERS);
        Process build = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        "build",
                        "users",
                        "--to",
                        "lake")
                .directory(folder.toFile())
                .start();
        while (!Files.exists(folder.resolve("pids"))) {
            assertThat(build.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
        }
        List<ProcessHandle> taps = Stream.of(text("pids").strip().split(" "))
                .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
                .toList();

        (forcibly ? build.destroyForcibly() : end(build)).waitFor();

        // A process that has ended has no command, even before it is reaped.
        for (int waits = 0; taps.stream().anyMatch(tap -> tap.info().command().isPresent()); waits++) {
            assertThat(waits).isLessThan(3000);
            Thread.sleep(20);
        }
    }

    private static Process end(Process process) {
        process.destroy();
        return process;
    }
}
