package io.graflo.files.api;

import io.graflo.json.JsonValues;
import io.graflo.spi.file.BulkInputStream;
import io.graflo.spi.file.SpillFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import tools.jackson.core.JsonParser;

/**
 * A body in a temporary file. No record of it is given before it is known to be whole, so a retry repeats none, and what
 * follows the records can say whether they count.
 */
final class ResponseBody implements AutoCloseable {
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    private final Path folder;
    private final SpillFile file;
    private int skipped;
    private long size;

    ResponseBody(Path folder) {
        this.folder = folder;
        file = new SpillFile(folder);
    }

    synchronized void append(byte[] bytes, int length) {
        file.append(bytes, length);
        size += length;
        if (skipped == 0 && size - length < 3 && size >= 3 && Arrays.equals(read(0, 3), BYTE_ORDER_MARK)) {
            skipped = 3;
            size -= 3;
        }
    }

    synchronized long size() {
        return size;
    }

    synchronized byte[] read(long offset, int length) {
        return length == 0 ? new byte[0] : file.read(new SpillFile.Extent(skipped + offset, length));
    }

    /** Its first so many bytes as text. */
    String start(int length) {
        return new String(read(0, (int) Math.min(length, size())), StandardCharsets.UTF_8);
    }

    JsonParser parser() {
        return JsonValues.parser(stream());
    }

    /** What this gzipped body holds. It is closed by that. */
    ResponseBody unzipped() throws IOException {
        ResponseBody plain = new ResponseBody(folder);
        byte[] buffer = new byte[1 << 16];
        try (this;
                InputStream text = new GZIPInputStream(stream(), buffer.length)) {
            for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
                plain.append(buffer, count);
            }
            return plain;
        } catch (IOException | RuntimeException e) {
            plain.close();
            throw e;
        }
    }

    private InputStream stream() {
        return new BulkInputStream() {
            private long position;

            @Override
            public int read(byte[] into, int offset, int length) {
                int count = Math.min(length, available());
                System.arraycopy(ResponseBody.this.read(position, count), 0, into, offset, count);
                position += count;
                return count == 0 && length > 0 ? -1 : count;
            }

            @Override
            public int available() {
                return (int) Math.min(Integer.MAX_VALUE, size() - position);
            }
        };
    }

    @Override
    public void close() {
        file.close();
    }
}
