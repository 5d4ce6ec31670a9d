package io.graflo.spark.job;

import io.graflo.read.Feed;
import io.graflo.run.Run;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import java.io.Serializable;
import java.util.List;

/** A resource or a dataset, as far as finding and opening its inputs goes. */
public interface Reader extends Serializable {
    /** Its name in the summary. */
    String name();

    /** What it reads of a record. */
    Input input();

    /** What it says of its files. */
    Format format();

    /** Its files and tables. Each task finds them anew, since they cannot be sent. */
    List<Feed> feeds(Run run);

    /** Whether the summary lists its records as read. */
    default boolean isCounted() {
        return true;
    }
}
