package io.graflo.spi;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing array of bytes. Numbers are little-endian. */
public final class ByteBuilder {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] array;
    private int length;

    /** An empty one with that much room. */
    public ByteBuilder(int room) {
        array = new byte[room];
    }

    /** The four bytes at that offset. */
    public static int intAt(byte[] bytes, int offset) {
        return (int) INTS.get(bytes, offset);
    }

    /** The eight bytes at that offset. */
    public static long longAt(byte[] bytes, int offset) {
        return (long) LONGS.get(bytes, offset);
    }

    /** The array itself, which a later write may replace. */
    public byte[] array() {
        return array;
    }

    /** How many bytes are written. */
    public int length() {
        return length;
    }

    /** Forgets the bytes from that offset on, and keeps the room. */
    public void truncate(int offset) {
        length = offset;
    }

    /** Adds that many bytes of any value, for the caller to fill in, and gives the offset of the first. */
    public int extend(int count) {
        int start = length;
        if (count > array.length - start) {
            grow(count);
        }
        length = start + count;
        return start;
    }

    private void grow(int count) {
        array = Arrays.copyOf(array, (int) Math.min(Math.max((long) length + count, 2L * length), Integer.MAX_VALUE));
    }

    /** Adds one byte. */
    public void put(int value) {
        int at = extend(1);
        array[at] = (byte) value;
    }

    /** Adds four bytes. */
    public void putInt(int value) {
        int at = extend(Integer.BYTES);
        INTS.set(array, at, value);
    }

    /** A view of what is written, for reading it back. */
    public ByteBuffer asBuffer() {
        return ByteBuffer.wrap(array, 0, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads what {@link #putSized} added. */
    public static byte[] sized(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    /** Adds eight bytes. */
    public void putLong(long value) {
        int at = extend(Long.BYTES);
        LONGS.set(array, at, value);
    }

    /** Adds a part of an array. */
    public void put(byte[] source, int offset, int count) {
        int at = extend(count);
        System.arraycopy(source, offset, array, at, count);
    }

    /** Adds a part of an array, after its length in four bytes. */
    public void putSized(byte[] source, int offset, int count) {
        int at = extend(Integer.BYTES + count);
        INTS.set(array, at, count);
        System.arraycopy(source, offset, array, at + Integer.BYTES, count);
    }
}
