package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the tap is a shell script")
class SingerTest extends Workspace {
    private static final String STATE = "{'type':'STATE','value':{'n':1.10000000000000000001}}";

    @BeforeEach
    void configure() throws IOException {
        write("tap.json", "{}");
    }

    private static String user(int id) {
        return "{'type':'RECORD','stream':'users','record':{'id':" + id + "}}";
    }

    /** A tap that notes the state which it is given, prints those lines, and then runs a last command. */
    private void tap(String last, String... lines) throws IOException {
        write("messages", lines);
        write("tap.sh", "echo $1 $3 > given", "[ -z $4 ] || cat $4 >> given", "cat messages", last);
    }

    private String given() throws IOException {
        return Files.readString(folder.resolve("given")).replace('\n', ' ').strip();
    }

    @Test
    void readsItsStreamAndHandsTheLastStateBackUnlessFull() throws IOException {
        tap(
                "",
                "{'type':'schema','stream':'users','schema':{'properties':{'id':{'type':'integer'}}},'key_properties':[]}",
                "{'type':'Record','stream':'users','record':{'id':1,'extra':'kept'}}",
                "{'type':'RECORD','stream':'groups','record':{'id':9}}",
                "{'type':'METRIC'}",
                "",
                "{'type':'STATE','value':0}",
                STATE);
        run(0, "build users");
        assertThat(given()).isEqualTo("--config");

        tap("", user(2));
        run(0, "build users");
        tap("", user(3));
        run(0, "build users");
        assertThat(given()).isEqualTo("--config --state {\"n\":1.10000000000000000001}");
        assertThat(rows("users")).containsExactly("1|kept", "2|null", "3|null");

        run(0, "build users --full");
        assertThat(given()).isEqualTo("--config");
        assertThat(rows("users")).containsExactly("3");
    }

    @Test
    void aTapWhoseRowsReplaceTheTableStartsFromTheBeginning() throws IOException {
        tap("", user(1), STATE);

        run(0, "build snapshot");
        run(0, "build snapshot");

        assertThat(given()).isEqualTo("--config");
    }

    @Test
    void aTapThatFailsKeepsWhatItsLastStateCovers() throws IOException {
        tap("", user(1), "{'type':'STATE','value':1}");
        run(0, "build users");
        tap("printf {; echo the token expired >&2; exit 7", user(2), "{'type':'STATE','value':2}", user(3));

        assertThat(run(1, "build users"))
                .contains("tap 'tap' exited with status 7")
                .contains("the token expired");
        assertThat(rows("users")).containsExactly("1", "2");

        tap("", user(3));
        run(0, "build users");
        assertThat(given()).isEqualTo("--config --state 2");
        assertThat(rows("users")).containsExactly("1", "2", "3");
    }

    @Test
    void aFloodOnStandardErrorBlocksNothing() throws IOException {
        tap("head -c 30000000 /dev/zero >&2; cat messages", user(1));

        assertThat(run(0, "build users")).hasSizeLessThan(1000);
        assertThat(rows("users")).containsExactly("1", "1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INFO starting",
                "[]",
                "{'stream':'users'}",
                "{'type':'RECORD','stream':'users'}",
                "{'type':'batch'}"
            })
    void aLineThatCannotBeReadStopsTheRunAndEndsTheTap(String line) throws IOException {
        tap("exec sleep 600", user(1), line);
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());

        assertThat(run(1, "build users")).contains("tap 'tap', line 2 of its output: ");
        assertThat(table("users")).doesNotExist();
        ProcessHandle.current()
                .children()
                .filter(child -> !before.contains(child))
                .forEach(child -> child.onExit().join());
    }
}
