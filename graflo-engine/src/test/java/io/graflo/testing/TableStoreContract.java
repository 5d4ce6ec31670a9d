package io.graflo.testing;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;

/** All tests that a table store must pass. They read their input with graflo-files. */
public abstract class TableStoreContract {
    /** A target that holds nothing, and another at each call. The folder is the test's own. */
    protected abstract String emptyTarget(Path folder);

    /** Replaces text in the states that the target holds, as {@link io.graflo.spi.table.StateFormat} wrote them. */
    protected abstract void editState(String target, String from, String to) throws IOException;

    @Nested
    class Builds extends BuildContract {
        @Override
        protected String emptyTarget() {
            return TableStoreContract.this.emptyTarget(folder);
        }

        @Override
        protected void editState(String from, String to) throws IOException {
            TableStoreContract.this.editState(target, from, to);
        }
    }

    @Nested
    class SecondRuns extends SecondRunContract {
        @Override
        protected String emptyTarget() {
            return TableStoreContract.this.emptyTarget(folder);
        }
    }

    @Nested
    class RandomRuns extends RandomRunsContract {
        @Override
        protected String emptyTarget() {
            return TableStoreContract.this.emptyTarget(folder);
        }
    }
}
