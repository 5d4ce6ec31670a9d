package io.graflo.errorfile;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The records that an error file holds for one resource or dataset.
 *
 * @param name the file as messages name it
 */
public record ReplaySplit(String name, Path path, String resource) implements SourceSplit {
    @Override
    public SplitReader open(Input input, Format format) throws IOException {
        return new ErrorEntryReader(ErrorFileText.open(path), resource, input);
    }
}
