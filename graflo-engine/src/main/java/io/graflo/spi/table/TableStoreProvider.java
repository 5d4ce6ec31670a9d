package io.graflo.spi.table;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Opens the table stores of one kind. Providers are found through {@link ServiceLoader}. */
public interface TableStoreProvider {
    /** Whether the target, a directory or an address, is of this kind. */
    boolean accepts(String target);

    /**
     * Opens a store. One that is only read is neither created nor locked.
     *
     * @param directory what relative paths start from
     * @param environment where addresses and credentials come from
     */
    TableStore open(String target, Path directory, Map<String, String> environment, boolean writing);

    /** The provider for that target, or null if its module is not there. */
    static @Nullable TableStoreProvider find(String target) {
        for (TableStoreProvider provider : ServiceLoader.load(TableStoreProvider.class)) {
            if (provider.accepts(target)) {
                return provider;
            }
        }
        return null;
    }

    /**
     * The provider for that target.
     *
     * @throws RunStoppedException if there is none
     */
    static TableStoreProvider of(String target) {
        TableStoreProvider provider = find(target);
        if (provider != null) {
            return provider;
        }
        Address address = new Address(target, null, null);
        if (!Address.isDirectory(target) && !target.startsWith("jdbc:")) {
            throw new RunStoppedException(
                    "cannot store datasets in " + address + ": they go to a directory or to jdbc:...");
        }
        throw RunStoppedException.missingModule(
                "storing datasets in " + address, Address.isDirectory(target) ? "graflo-parquet" : "graflo-jdbc");
    }
}
