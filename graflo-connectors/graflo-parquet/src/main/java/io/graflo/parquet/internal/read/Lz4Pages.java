package io.graflo.parquet.internal.read;

import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/** Unpacks the pages of Parquet's two LZ4 codecs. */
final class Lz4Pages {
    private static final LZ4SafeDecompressor BLOCKS = LZ4Factory.safeInstance().safeDecompressor();

    private Lz4Pages() {}

    /** {@code LZ4_RAW} is one block. */
    static byte[] raw(byte[] packed, int size) {
        byte[] page = new byte[size];
        if (BLOCKS.decompress(packed, page) != size) {
            throw new LZ4Exception("a page is shorter than its header says");
        }
        return page;
    }

    /** {@code LZ4} has Hadoop's frames: a size, then blocks that each follow their own size. Some writers meant a bare block. */
    static byte[] framed(byte[] packed, int size) {
        ByteBuffer in = ByteBuffer.wrap(packed);
        byte[] page = new byte[size];
        int filled = 0;
        int frameEnd = 0;
        while (in.remaining() >= Integer.BYTES) {
            int length = in.getInt();
            if (length < 0 || length > (filled == frameEnd ? size - filled : in.remaining())) {
                return raw(packed, size);
            }
            if (filled == frameEnd) {
                frameEnd += length;
            } else {
                filled += BLOCKS.decompress(packed, in.position(), length, page, filled, frameEnd - filled);
                in.position(in.position() + length);
            }
        }
        return filled == size && !in.hasRemaining() ? page : raw(packed, size);
    }
}
