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
 * @param ofConnectors the format that their files are read with today, before that of their reader
 * @param firstLoad a load that read the whole source in the place of what was stored, and so outdates the records that
 *     failed before it; or 0
 * @param lastLoad the load whose records are {@link ReplayedRecords#failedInLastLoad told apart}, or 0
 * @param setAside the lines of the records that fail again, since they may be older than what is stored
 */
public record ReplaySplit(
        String name, Path path, String resource, Format ofConnectors, long firstLoad, long lastLoad, BitSet setAside)
        implements SourceSplit {
    /** All of them. */
    public ReplaySplit(String name, Path path, String resource, Format ofConnectors) {
        this(name, path, resource, ofConnectors, 0, 0, new BitSet());
    }

    /** Those that are not outdated, for a target that has had these loads. */
    public ReplaySplit between(long first, long last) {
        return new ReplaySplit(name, path, resource, ofConnectors, first, last, setAside);
    }

    /** The same records, of which those that start on these lines fail. */
    public ReplaySplit settingAside(BitSet lines) {
        return new ReplaySplit(name, path, resource, ofConnectors, firstLoad, lastLoad, lines);
    }

    @Override
    public SplitReader open(Input input, Format ofReader) throws IOException {
        Format format = ofConnectors.over(ofReader);
        DigestSet latest = new DigestSet();
        if (lastLoad > 0) {
            try (SplitReader scan = new ErrorEntryReader(between(lastLoad, 0), input, format, latest, null)) {
                while (scan.next() != null) {
                    // The reader remembers each record that it gives.
                }
            }
        }
        return new ErrorEntryReader(this, input, format, new DigestSet(), latest);
    }
}
