package io.graflo.errorfile;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * The records that an error file holds for one resource or dataset.
 *
 * @param name the file as messages name it
 * @param ofConnectors the format that their files are read with today, before that of their reader
 * @param setAside the lines of the records that fail again, since they may be older than what is stored
 * @param loadsByLine the load of the entries from each of these lines on, as far as they were read
 */
public record ReplaySplit(
        String name,
        Path path,
        String resource,
        Format ofConnectors,
        Loads loads,
        BitSet setAside,
        NavigableMap<Long, Long> loadsByLine)
        implements SourceSplit {
    /**
     * What the target says of its loads, by their numbers.
     *
     * @param first one that read the whole source in the place of what was stored, and so outdates earlier failures
     * @param end from this one on, loads would have done the same, but were never committed
     * @param last the one whose records are {@link ReplayedRecords#failedInLastLoad told apart}
     */
    public record Loads(long first, long end, long last) {
        /** Nothing is known. */
        public static final Loads ALL = new Loads(0, Long.MAX_VALUE, 0);

        boolean include(long load) {
            return load >= first && load < end;
        }
    }

    /** All of them. */
    public ReplaySplit(String name, Path path, String resource, Format ofConnectors) {
        this(name, path, resource, ofConnectors, Loads.ALL, new BitSet(), new ConcurrentSkipListMap<>());
    }

    /** Those that these loads have not outdated. */
    public ReplaySplit after(Loads known) {
        return new ReplaySplit(name, path, resource, ofConnectors, known, setAside, loadsByLine);
    }

    /** The same records, of which those that start on these lines fail. */
    public ReplaySplit settingAside(BitSet lines) {
        return new ReplaySplit(name, path, resource, ofConnectors, loads, lines, loadsByLine);
    }

    /** The load to note if the record on that line fails again. One that is set aside no longer counts as the last load's. */
    public long loadOf(long line) {
        Map.Entry<Long, Long> entry = loadsByLine.floorEntry(line);
        long load = entry == null ? 0 : entry.getValue();
        return setAside.get((int) line) ? load - load % 2 : load;
    }

    @Override
    public SplitReader open(Input input, Format ofReader) throws IOException {
        Format format = ofConnectors.over(ofReader);
        RepeatedEntries repeats = new RepeatedEntries();
        try (ErrorEntryReader scan = new ErrorEntryReader(this, input, format, new BitSet())) {
            scan.forEach(repeats::add);
        } catch (BadInputException e) {
            // The reading that follows reports it in its turn.
        }
        return new ErrorEntryReader(this, input, format, repeats.superseded());
    }
}
