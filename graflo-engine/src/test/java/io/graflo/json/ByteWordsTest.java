package io.graflo.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is done eight bytes at a time gives what a loop over single bytes gives. */
class ByteWordsTest {
    private static final byte[] EDGES = {
        0, 1, '\r', 14, 31, ' ', '!', '"', '#', '[', '\\', ']', '{', '}', '~', 127, -128, -94, -36, -1
    };

    @Property(tries = 3_000, seed = "1")
    void searchesFindTheFirstByte(@ForAll Random random) {
        byte[] bytes = text(random);
        int to = random.nextInt(bytes.length - ByteWords.PADDING + 1);
        int from = random.nextInt(to + 1);

        assertThat(ByteWords.indexOf(bytes, '"', from, to)).isEqualTo(first(bytes, from, to, b -> b == '"'));
        assertThat(ByteWords.asciiEnd(bytes, from, to)).isEqualTo(first(bytes, from, to, b -> b < 0));
        assertThat(JsonText.plainEnd(bytes, from))
                .isEqualTo(first(bytes, from, bytes.length, b -> b < ' ' || b == '"' || b == '\\'));
    }

    @Property(tries = 3_000, seed = "2")
    void exactlyTheBytesThatAreAskedForAreMarked(@ForAll Random random) {
        byte[] bytes = text(random);
        int first = EDGES[random.nextInt(EDGES.length)] & 0x7f;
        int last = first + random.nextInt(0x80 - first);
        long equal = 0;
        long between = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            equal |= bytes[i] == first ? 0x80L << (Byte.SIZE * i) : 0;
            between |= bytes[i] >= first && bytes[i] <= last ? 0x80L << (Byte.SIZE * i) : 0;
        }

        assertThat(ByteWords.mark(ByteWords.at(bytes, 0), first)).isEqualTo(equal);
        assertThat(ByteWords.mark(ByteWords.at(bytes, 0), first, last)).isEqualTo(between);
    }

    @Property(tries = 2_000, seed = "3")
    void rangesAreTheSameUnlessOneOfTheirOwnBytesDiffers(@ForAll Random random) {
        byte[] one = text(random);
        int from = random.nextInt(one.length);
        byte[] other = Arrays.copyOfRange(one, from, from + random.nextInt(one.length - from + 1));
        int changed = random.nextInt(one.length);
        one[changed]++;

        assertThat(ByteWords.same(one, from, other, 0, other.length))
                .isEqualTo(changed < from || changed >= from + other.length);
    }

    private static byte[] text(Random random) {
        byte[] bytes = new byte[random.nextInt(60) + ByteWords.PADDING];
        int rarity = 1 + random.nextInt(30);
        for (int i = 0; i < bytes.length - ByteWords.PADDING; i++) {
            bytes[i] = random.nextInt(rarity) == 0 ? EDGES[random.nextInt(EDGES.length)] : (byte) 'a';
        }
        return bytes;
    }

    private static int first(byte[] bytes, int from, int to, IntPredicate wanted) {
        return IntStream.range(from, to)
                .filter(i -> wanted.test(bytes[i]))
                .findFirst()
                .orElse(to);
    }
}
