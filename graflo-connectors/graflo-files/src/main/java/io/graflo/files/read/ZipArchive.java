package io.graflo.files.read;

import io.graflo.spi.source.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads zip archives, and holds each entry to the size and checksum that the archive states, as the JDK does not. */
final class ZipArchive {
    /** Each entry is read as a file of its own, for which the archive is opened again. */
    private static final int MAX_ENTRIES = 10_000;

    private ZipArchive() {}

    /** The files in it, in name order. */
    static List<ZipEntry> entries(Path path) throws IOException {
        try (ZipFile zip = zip(path)) {
            if (zip.size() > MAX_ENTRIES) {
                throw new BadInputException(
                        0, "the archive has more than " + MAX_ENTRIES + " entries; unpack it first");
            }
            Map<String, ZipEntry> entries = new TreeMap<>();
            long unpacked = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                unpacked += Math.min(entry.getSize(), Long.MAX_VALUE / MAX_ENTRIES);
                if (!entry.isDirectory() && entries.put(entry.getName(), entry) != null) {
                    throw new BadInputException(0, "the archive has two files named " + entry.getName());
                }
            }
            UnpackedBytes.checkExpansion(Files.size(path), unpacked);
            return List.copyOf(entries.values());
        }
    }

    /** Unpacks all of an archive that another library is to read. */
    static void verify(Path path) throws IOException {
        List<ZipEntry> entries = entries(path);
        try (ZipFile zip = zip(path)) {
            for (ZipEntry entry : entries) {
                try (InputStream in = new Verified(zip, entry, () -> {})) {
                    in.transferTo(OutputStream.nullOutputStream());
                }
            }
        }
    }

    static StoredBytes open(Path path, String name) throws IOException {
        ZipFile zip = zip(path);
        try {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                throw new ZipException("the archive changed while it was read");
            }
            return new StoredBytes(new Verified(zip, entry, zip), entry.getSize());
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    /** Names are UTF-8 where the archive says so, and otherwise in the format's own charset. */
    private static ZipFile zip(Path path) throws IOException {
        return new ZipFile(path.toFile(), Charset.forName("IBM437"));
    }

    private static final class Verified extends CheckedInputStream {
        private final ZipEntry entry;
        private final Closeable owner;
        private long count;

        Verified(ZipFile zip, ZipEntry entry, Closeable owner) throws IOException {
            super(zip.getInputStream(entry), new CRC32());
            this.entry = entry;
            this.owner = owner;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = super.read(bytes, offset, length);
            count += Math.max(read, 0);
            if (count > entry.getSize()
                    || (read < 0 && (count < entry.getSize() || getChecksum().getValue() != entry.getCrc()))) {
                throw new ZipException(
                        entry.getName() + " does not have the size and checksum that the archive states");
            }
            return read;
        }

        @Override
        public void close() throws IOException {
            try (owner) {
                super.close();
            }
        }
    }
}
