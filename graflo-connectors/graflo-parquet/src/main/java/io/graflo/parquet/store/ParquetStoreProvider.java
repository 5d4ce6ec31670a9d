package io.graflo.parquet.store;

import io.graflo.run.RunOptions;
import io.graflo.spi.Address;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;

/** Takes every target that is not an address. */
public final class ParquetStoreProvider implements TableStoreProvider {
    /** Called by the service loader. */
    public ParquetStoreProvider() {}

    @Override
    public boolean accepts(String target) {
        return !Address.isUrl(target);
    }

    @Override
    public TableStore open(String target, RunOptions options, boolean writing) {
        return ParquetStore.open(options.directory(), target, writing, step -> {});
    }
}
