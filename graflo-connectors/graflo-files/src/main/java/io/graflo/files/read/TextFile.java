package io.graflo.files.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ReadLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** The text of a file as UTF-8: unpacked, without a byte-order mark, and without what its format leaves out. */
final class TextFile implements AutoCloseable {
    private static final List<ByteOrderMark> MARKS = List.of(
            new ByteOrderMark("efbbbf", "UTF-8"),
            new ByteOrderMark("fffe0000", "UTF-32LE"),
            new ByteOrderMark("0000feff", "UTF-32BE"),
            new ByteOrderMark("fffe", "UTF-16LE"),
            new ByteOrderMark("feff", "UTF-16BE"));

    private final UnpackedBytes content;
    private final InputStream text;
    private final boolean seeks;

    private record ByteOrderMark(String hex, String charset) {}

    /** The format has only keys that apply to the file. */
    TextFile(InputFile file, Format format, ReadLimits limits) throws IOException {
        content = new UnpackedBytes(file);
        try {
            PushbackInputStream bytes = new PushbackInputStream(content, Integer.BYTES);
            Charset charset = skipMark(bytes, format.charset());
            InputStream in = charset.equals(StandardCharsets.UTF_8) ? bytes : new Utf8Transcoder(bytes, charset);
            String records = format.text(Option.RECORDS);
            if (records != null) {
                in = new EnvelopeFilter(in, records, limits.maxRecordBytes());
            } else if (format.number(Option.SKIP_FOOTER) > 0) {
                in = new FooterFilter(in, format, limits.maxRecordBytes());
            }
            text = in;
            seeks = !file.isPacked() && !(in instanceof TextFilter);
        } catch (IOException | RuntimeException e) {
            content.close();
            throw e;
        }
    }

    /** The charset that a byte-order mark names, or else the declared one. */
    private static Charset skipMark(PushbackInputStream in, Charset declared) throws IOException {
        byte[] start = in.readNBytes(Integer.BYTES);
        in.unread(start);
        for (ByteOrderMark mark : MARKS) {
            if (HexFormat.of().formatHex(start).startsWith(mark.hex())) {
                in.skipNBytes(mark.hex().length() / 2);
                return Charset.forName(mark.charset());
            }
        }
        return declared;
    }

    /** Reads some bytes into the array and gives their count, or -1 at the end. */
    int read(byte[] bytes, int offset, int count) {
        try {
            return text.read(bytes, offset, count);
        } catch (IOException e) {
            throw new BadInputException(0, "cannot be read: " + e.getMessage());
        }
    }

    /** Whether {@link #skip} is quick. */
    boolean seeks() {
        return seeks;
    }

    void skip(long bytes) {
        try {
            text.skipNBytes(bytes);
        } catch (IOException e) {
            throw new BadInputException(0, StoredBytes.SHRANK);
        }
    }

    double progress() {
        return content.progress();
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
