package io.graflo.spark.internal;

import io.graflo.runtime.dataset.NameClashException;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** What one task of a {@link TaskPass} gives. It waits in a temporary file, since readers push and Spark pulls. */
public final class TaskOutput {
    final SpillFile spool = new SpillFile();
    final List<SpillFile.Extent> pieces = new ArrayList<>();
    final Map<Class<?>, Long> sizes = new HashMap<>();
    final CRC32C checksum = new CRC32C();

    @Nullable
    String stop;

    TaskOutput() {}

    /** Adds a piece of the result. */
    public void add(Serializable piece) {
        checksum.update(keep(piece));
    }

    /** Adds a piece that may differ when the task runs again, as a stack trace does. */
    byte[] keep(Serializable piece) {
        byte[] bytes = JavaSerialization.write(piece);
        pieces.add(spool.append(bytes, bytes.length));
        sizes.merge(piece.getClass(), (long) bytes.length, Long::sum);
        return bytes;
    }

    /**
     * Does some work, unless earlier work has stopped the run. A reason to stop that lies in the data goes to the driver
     * as a result: another attempt would end the same, and of several reasons the first in record order is to win.
     */
    public void attempt(Runnable work) {
        try {
            if (stop == null) {
                work.run();
            }
        } catch (RunStoppedException | NameClashException e) {
            if (e.getCause() instanceof IOException) {
                throw e;
            }
            stop = e.getMessage();
        }
    }
}
