package io.graflo.build;

import io.graflo.testing.TableStoreContract;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.Nested;

/** Runs the table contract with no connector, on a store that rewrites its tables and on one that merges. */
class MemoryBuildTest {
    abstract static class InMemory extends TableStoreContract {
        @Override
        protected String emptyTarget(Path folder) {
            return "memory://" + getClass().getSimpleName().toLowerCase(Locale.ROOT) + UUID.randomUUID();
        }

        @Override
        protected void editState(String target, String from, String to) {
            Objects.requireNonNull(MemoryTables.TARGETS.get(target))
                    .replaceAll((id, table) ->
                            new MemoryTables.Table(table.state().replace(from, to), table.rows(), table.quarantine()));
        }
    }

    @Nested
    class Rewriting extends InMemory {}

    @Nested
    class Merging extends InMemory {}
}
