package io.graflo.read;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** A text file as UTF-8 without a byte-order mark, whether it is gzipped or not and whatever its own encoding. */
final class TextFile implements AutoCloseable {
    private static final int BUFFER = 64 << 10;

    private final Counted file;
    private final long size;
    private final InputStream utf8;
    private final Charset charset;
    private final boolean seeks;

    TextFile(Path path, boolean gzipped, Charset declared) throws IOException {
        size = Files.size(path);
        file = new Counted(Files.newInputStream(path));
        try {
            InputStream in = new BufferedInputStream(gzipped ? new GZIPInputStream(file, BUFFER) : file);
            charset = skipMark(in, declared);
            utf8 = charset.equals(StandardCharsets.UTF_8) ? in : new Utf8Transcoder(in, charset);
            seeks = !gzipped && charset.equals(StandardCharsets.UTF_8);
        } catch (IOException e) {
            file.close();
            throw fault(e);
        }
    }

    /** The encoding that the first bytes prove, or else the declared one. */
    private static Charset skipMark(InputStream in, Charset declared) throws IOException {
        in.mark(4);
        String start = HexFormat.of().formatHex(in.readNBytes(4));
        in.reset();
        String[][] marks = {
            {"efbbbf", "UTF-8"},
            {"fffe0000", "UTF-32LE"},
            {"0000feff", "UTF-32BE"},
            {"fffe", "UTF-16LE"},
            {"feff", "UTF-16BE"}
        };
        for (String[] mark : marks) {
            if (start.startsWith(mark[0])) {
                in.skipNBytes(mark[0].length() / 2);
                return Charset.forName(mark[1]);
            }
        }
        if (start.startsWith("00") != start.startsWith("00", 2) && start.length() >= 4) {
            return start.startsWith("00") ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        return declared;
    }

    /** Reads that many bytes into the array, or fewer at the end, and gives their count. */
    int read(byte[] bytes, int offset, int count) {
        try {
            return utf8.readNBytes(bytes, offset, count);
        } catch (IOException e) {
            throw fault(e);
        }
    }

    /** Whether {@link #skip} is quick. */
    boolean seeks() {
        return seeks;
    }

    void skip(long bytes) {
        try {
            utf8.skipNBytes(bytes);
        } catch (IOException e) {
            throw new BadInputException(0, "the file changed while it was read");
        }
    }

    private static BadInputException fault(IOException e) {
        if (e instanceof EOFException) {
            return new BadInputException(0, "the file is truncated: its gzip data ends early");
        }
        return new BadInputException(
                0, (e instanceof ZipException ? "not valid gzip: " : "cannot be read: ") + e.getMessage());
    }

    Charset charset() {
        return charset;
    }

    double progress() {
        return size == 0 ? -1 : (double) file.count / size;
    }

    @Override
    public void close() {
        try {
            utf8.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Counted extends FilterInputStream {
        private long count;

        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = in.read(bytes, offset, length);
            count += Math.max(read, 0);
            return read;
        }

        /** Java 17 takes 0 for the end of a gzip file, and would miss further members that come through a pipe. */
        @Override
        public int available() {
            return 1;
        }
    }
}
