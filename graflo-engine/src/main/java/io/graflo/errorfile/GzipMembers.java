package io.graflo.errorfile;

import io.graflo.spi.file.BulkInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;

/** Finds the members of a gzip file (RFC 1952), and among them those that an unfinished write left truncated. */
record GzipMembers(RandomAccessFile file) {
    private static final int BUFFER = 16 << 10;
    private static final int HEADER = 10;
    private static final int TRAILER = 8;
    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    /** How each member that we write starts: the magic number, deflate, no flags and no time. */
    private static final long OWN_HEADER = 0x1f8b_0800_0000_0000L;

    /** The bytes from {@code from} to {@code to}: one member, or what stands where one should. */
    record Member(long from, long to, boolean whole) {}

    /** Whether the file starts as gzip does, as far as it goes. */
    boolean isGzip() throws IOException {
        byte[] start = range(0, 2).readAllBytes();
        return Arrays.equals(start, Arrays.copyOf(new byte[] {0x1f, (byte) 0x8b}, start.length));
    }

    /** The members from that offset, at which one starts, to the end of the file. */
    List<Member> from(long offset) throws IOException {
        List<Member> members = new ArrayList<>();
        long size = file.length();
        for (long at = offset; at < size; ) {
            long end = endOfWhole(at);
            Member member = end < 0 ? new Member(at, nextHeader(at + 1), false) : new Member(at, end, true);
            members.add(member);
            at = member.to();
        }
        return members;
    }

    /**
     * The text of a member; of a truncated one, its complete lines.
     *
     * @throws java.util.zip.ZipException if it is damaged in another way
     */
    InputStream text(Member member) throws IOException {
        if (member.whole()) {
            return new GZIPInputStream(range(member.from(), member.to()), BUFFER);
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (InputStream in = new GZIPInputStream(range(member.from(), member.to()), BUFFER)) {
            in.transferTo(text);
        } catch (EOFException truncated) {
            // What precedes the cut is intact, and is in the buffer.
        }
        byte[] bytes = text.toByteArray();
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] != '\n') {
            end--;
        }
        return new ByteArrayInputStream(bytes, 0, end);
    }

    /** The offset after the member that starts there, or -1 if it is not whole. */
    private long endOfWhole(long start) throws IOException {
        Inflater inflater = new Inflater(true);
        try {
            long data = endOfHeader(start);
            InputStream in = range(data, Long.MAX_VALUE);
            CRC32 checksum = new CRC32();
            byte[] packed = new byte[BUFFER];
            byte[] text = new byte[BUFFER];
            while (!inflater.finished()) {
                int count = inflater.inflate(text);
                checksum.update(text, 0, count);
                if (count == 0 && !inflater.finished()) {
                    int read = in.read(packed);
                    if (read < 0) {
                        return -1;
                    }
                    inflater.setInput(packed, 0, read);
                }
            }
            long trailer = data + inflater.getBytesRead();
            file.seek(trailer);
            long expected = (inflater.getBytesWritten() << Integer.SIZE) | checksum.getValue();
            return Long.reverseBytes(file.readLong()) == expected ? trailer + TRAILER : -1;
        } catch (DataFormatException | EOFException notWhole) {
            return -1;
        } finally {
            inflater.end();
        }
    }

    /** A file that a user packed again has optional fields in its header, such as its name. */
    private long endOfHeader(long start) throws IOException, DataFormatException {
        file.seek(start);
        long header = file.readLong();
        if (header >>> 40 != OWN_HEADER >>> 40) {
            throw new DataFormatException("not a gzip header");
        }
        long flags = header >>> Integer.SIZE;
        file.seek(start + HEADER);
        if ((flags & HAS_EXTRA) != 0) {
            file.skipBytes(Character.reverseBytes(file.readChar()));
        }
        for (int texts = Long.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
            texts -= file.readByte() == 0 ? 1 : 0;
        }
        return file.getFilePointer() + (flags & HAS_HEADER_CRC);
    }

    /** The offset of the next header of ours, or of the file's end. */
    private long nextHeader(long from) throws IOException {
        InputStream in = new BufferedInputStream(range(from, Long.MAX_VALUE), BUFFER);
        long last = 0;
        long at = from;
        for (int next = in.read(); next >= 0; next = in.read()) {
            at++;
            last = (last << Byte.SIZE) | next;
            if (last == OWN_HEADER) {
                return at - Long.BYTES;
            }
        }
        return at;
    }

    private InputStream range(long from, long to) {
        return new BulkInputStream() {
            private long at = from;

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                file.seek(at);
                int read = at < to ? file.read(bytes, offset, (int) Math.min(length, to - at)) : -1;
                at += Math.max(read, 0);
                return read;
            }
        };
    }
}
