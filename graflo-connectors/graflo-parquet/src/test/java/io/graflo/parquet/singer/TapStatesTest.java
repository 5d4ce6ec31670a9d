package io.graflo.parquet.singer;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.fixtures.retapped.RetappedManifest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the tap is a shell script")
class TapStatesTest extends TapWorkspace {
    private static final String USERS = schema("users", "");
    private static final String BOTH = "{'bookmarks':{'users':1,'deals':2}}";

    @Test
    void oneRunFeedsEveryStreamAndThoseOfOneStateGoOnTogether() throws IOException {
        tap("", USERS, record("users", "'id':1"), record("deals", "'id':2"), state(BOTH));
        run(0, "build users deals");
        assertThat(runs()).containsExactly("none");

        tap("", record("deals", "'id':3"), state("{}"));
        assertThat(run(0, "plan users")).contains("deals: it shares the state of its tap with 'users'");
        run(0, "build users");
        run(0, "build users");

        assertThat(runs()).containsExactly(BOTH, BOTH);
        assertThat(ids("users")).containsExactly("1");
        assertThat(ids("deals")).containsExactly("2", "3", "3");
    }

    @Test
    void bookmarksAreJoinedWithoutThoseOfAStreamThatIsNotStored() throws IOException {
        tap("", USERS, record("users", "'id':1"), record("deals", "'id':2"), state(BOTH));
        run(0, "build users");

        run(0, "build users deals");
        run(0, "build users deals snapshot");

        assertThat(runs()).containsExactly("none", "{'bookmarks':{'users':1}}", BOTH, "none");
    }

    @Test
    void otherStatesGetARunEach() throws IOException {
        tap("", USERS, record("users", "'id':1"), record("deals", "'id':2"), state("{'lsn':5}"));
        run(0, "build users");

        run(0, "build users deals");

        assertThat(runs()).containsExactly("none", "{'lsn':5}", "none");
        assertThat(ids("deals")).containsExactly("2");
    }

    @Test
    void anotherStreamStartsWithoutTheOldOnesState() throws IOException {
        tap("", record("deals", "'id':1"), state("{'since':9}"));
        run(0, "build deals");
        manifest = RetappedManifest.INSTANCE;
        tap("", record("leads", "'id':2"));

        run(0, "build deals");
        run(0, "build deals");

        assertThat(runs()).containsExactly("none", "none");
    }

    @Test
    void aTapThatResumesMayBeQuietAboutAStreamButNotSendAnUnknownOne() throws IOException {
        tap("", USERS, record("users", "'id':1"), state("1"));
        run(0, "build users");
        tap("", record("deals", "'id':2"), state("2"));
        run(0, "build users");

        tap("", record("Users", "'id':2"), state("3"));
        assertThat(run(1, "build users")).contains("never named the stream 'users', only Users");
        run(1, "build users");

        assertThat(runs()).containsExactly("2", "2");
    }

    @Test
    void aFailureInOneDatasetStoresNeitherRowsNorStateOfTheOther() throws IOException {
        tap("", record("users", "'id':1"), record("deals", "'id':2"), state("1"));

        assertThat(run(1, "build users deals")).contains("write.key");

        assertThat(table("deals")).doesNotExist();
    }

    @Test
    void aTapThatFailsReplacesNoTableAndLeavesNoStateForAStreamThatItDidNotReach() throws IOException {
        tap("", record("deals", "'id':1"));
        run(0, "build snapshot");
        tap("exit 2", record("deals", "'id':2"), state("7"), record("deals", "'id':3"));

        run(1, "build users deals snapshot");

        assertThat(ids("snapshot")).containsExactly("1");
        assertThat(ids("deals")).containsExactly("2");
        tap("", USERS, record("deals", "'id':3"));
        run(0, "build users deals");
        assertThat(runs()).containsExactly("none", "7");
    }

    @Test
    void aFullRebuildWhoseTapFailsKeepsRowsAndState() throws IOException {
        tap("", record("deals", "'id':1"), state("1"));
        run(0, "build deals");
        tap("exit 2", record("deals", "'id':2"), state("2"));
        run(1, "build deals --full");

        tap("", state("3"));
        run(0, "build deals --dry-run");
        run(0, "build deals");

        assertThat(runs()).containsExactly("1", "1");
        assertThat(ids("deals")).containsExactly("1");
    }
}
