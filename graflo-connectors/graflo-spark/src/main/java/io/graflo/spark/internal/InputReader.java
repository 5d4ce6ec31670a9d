package io.graflo.spark.internal;

import io.graflo.run.RunContext;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.util.List;

/** A resource or a dataset, as far as finding and opening its inputs goes. */
public interface InputReader extends Serializable {
    /** Its name in the summary. */
    String name();

    /** What it reads of a record. */
    Input input();

    /** What it says of its files. */
    Format format();

    /** Its files and tables. Each task finds them anew, since they cannot be sent. */
    List<SourceSplit> feeds(RunContext run);

    /** Whether the summary lists its records as read. */
    default boolean isCounted() {
        return true;
    }
}
