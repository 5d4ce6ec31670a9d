package io.graflo.errorfile;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;

/**
 * The records that an error file holds for one resource or dataset.
 *
 * @param name the file as messages name it
 * @param skippedLoad the load whose records are left out, or 0
 * @param setAside the lines of the records that fail again, since they may be older than what is stored
 */
public record ReplaySplit(String name, Path path, String resource, long skippedLoad, BitSet setAside)
        implements SourceSplit {
    /** All of them. */
    public ReplaySplit(String name, Path path, String resource) {
        this(name, path, resource, 0, new BitSet());
    }

    /** Only those that did not fail in that load, whatever others they failed in. */
    public ReplaySplit except(long load) {
        return new ReplaySplit(name, path, resource, load, setAside);
    }

    /** The same records, of which those that start on these lines fail. */
    public ReplaySplit settingAside(BitSet lines) {
        return new ReplaySplit(name, path, resource, skippedLoad, lines);
    }

    @Override
    public SplitReader open(Input input, Format format) throws IOException {
        DigestSet given = new DigestSet();
        if (skippedLoad > 0) {
            try (SplitReader skipped = new ErrorEntryReader(this, input, given, load -> load == skippedLoad)) {
                while (skipped.next() != null) {
                    // Records that count as given are not given again.
                }
            }
        }
        return new ErrorEntryReader(this, input, given, load -> true);
    }
}
