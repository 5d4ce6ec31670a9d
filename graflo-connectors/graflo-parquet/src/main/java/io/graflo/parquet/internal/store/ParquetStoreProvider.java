package io.graflo.parquet.internal.store;

import io.graflo.spi.Address;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.util.Map;

/** Takes every target that is not an address. */
public final class ParquetStoreProvider implements TableStoreProvider {
    /** Called by the service loader. */
    public ParquetStoreProvider() {}

    @Override
    public boolean accepts(String target) {
        return Address.isDirectory(target);
    }

    @Override
    public TableStore open(String target, Path directory, Map<String, String> environment, boolean writing) {
        return ParquetStore.open(directory, target, writing);
    }
}
