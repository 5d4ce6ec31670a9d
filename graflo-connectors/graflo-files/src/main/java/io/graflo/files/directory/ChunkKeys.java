package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHash;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The key index of one chunk, by which a run finds the lines that it touches without reading the others. Only a merging
 * run writes one, so it also says that no key of the chunk is repeated.
 *
 * <p>The file has six bytes for each line, in order: five of its {@link KeyHash}, the lowest first, and its {@link
 * LineBuffer#keyLength}, or 0 if that is above 255. Two little-endian words end it: the size of the chunk, and the {@link
 * #signature} under which it was written. An index that disagrees with either is not used.
 */
final class ChunkKeys {
    static final String FOLDER = "keys";

    private static final int VERSION = 1;
    private static final int LINE_BYTES = 6;
    private static final int TRAILER_BYTES = 2 * Long.BYTES;
    private static final int LONGEST_KEY = 0xff;

    private final byte[] bytes;

    private ChunkKeys(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The path of a listed chunk's index within the directory. */
    static String nameOf(String chunk) {
        return FOLDER + "/" + chunk.substring(0, chunk.lastIndexOf(ChunkNames.extension(false))) + ".keys";
    }

    /** The index of a chunk that is staged. */
    static Path staged(Path chunk) {
        return chunk.resolveSibling(chunk.getFileName() + ".keys");
    }

    /** Sums up this layout, and all of the manifest that decides how the lines of a type are spelled. */
    static long signature(GraphTypes types, TypeName type) {
        StringBuilder text =
                new StringBuilder().append(VERSION).append(types.key(type).toJson());
        for (Property property : types.properties(type)) {
            text.append(JsonBuffer.text(property.name())).append(TypeKey.typeName(property));
        }
        byte[] utf8 = text.toString().getBytes(StandardCharsets.UTF_8);
        return KeyHash.of(utf8, 0, utf8.length);
    }

    /** What the file has for that range of lines. */
    static byte[] entries(LineBuffer lines, int from, int to) {
        byte[] entries = new byte[(to - from) * LINE_BYTES + Long.BYTES];
        for (int line = from; line < to; line++) {
            long length = lines.keyLength(line) > LONGEST_KEY ? 0 : lines.keyLength(line);
            ByteWords.put(entries, (line - from) * LINE_BYTES, lines.hash(line) | length << KeyHash.BITS);
        }
        return Arrays.copyOf(entries, (to - from) * LINE_BYTES);
    }

    static byte[] trailer(long chunkBytes, long signature) {
        byte[] trailer = new byte[TRAILER_BYTES];
        ByteWords.put(trailer, 0, chunkBytes);
        ByteWords.put(trailer, Long.BYTES, signature);
        return trailer;
    }

    /** How many lines the index has, or -1 if there is none for this chunk as it is now. */
    static int count(Path index, Path chunk, long signature) {
        try (InputStream in = Files.newInputStream(index)) {
            long entryBytes = Files.size(index) - TRAILER_BYTES;
            in.skipNBytes(entryBytes);
            boolean fits = Arrays.equals(in.readNBytes(TRAILER_BYTES), trailer(Files.size(chunk), signature));
            return fits ? (int) (entryBytes / LINE_BYTES) : -1;
        } catch (NoSuchFileException e) {
            return -1;
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + index, e);
        }
    }

    static ChunkKeys read(Path index) {
        try {
            return new ChunkKeys(Files.readAllBytes(index));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + index, e);
        }
    }

    int size() {
        return (bytes.length - TRAILER_BYTES) / LINE_BYTES;
    }

    /** The lines whose hashes are among those. */
    BitSet linesOf(KeyHashSet hashes) {
        BitSet lines = new BitSet();
        for (int line = 0; line < size(); line++) {
            if (hashes.contains(ByteWords.at(bytes, line * LINE_BYTES) & ((1L << KeyHash.BITS) - 1))) {
                lines.set(line);
            }
        }
        return lines;
    }

    int keyLength(int line) {
        return bytes[(line + 1) * LINE_BYTES - 1] & LONGEST_KEY;
    }
}
