package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.read.ReadRequest;
import io.graflo.spi.source.SplitRange;

/** Finds the brace that opens a record after another record, in one JSON array or in values one after another. */
final class JsonBoundaries implements InputBlockReader.Boundaries {
    private boolean inArray;

    // The state of one search.
    private int limit;

    private int depth;
    private boolean array;
    private int found;
    private boolean foundInArray;

    @Override
    public boolean inArray() {
        return inArray;
    }

    @Override
    public String remedy() {
        return inArray ? "" : "; if the records are in a list inside it, " + ReadRequest.add("records: ITS KEY");
    }

    void startAt(SplitRange part) {
        inArray = part.inArray();
    }

    @Override
    public int lastEnd(byte[] bytes, int from, int to) {
        depth = inArray ? 1 : 0;
        array = inArray;
        found = -1;
        limit = to;
        scan(bytes, from, to);
        if (found > from) {
            inArray = foundInArray;
        }
        return found;
    }

    /** Meets the brackets outside strings, looking at eight bytes at a time. */
    private void scan(byte[] bytes, int from, int end) {
        long inString = 0;
        int at = from;
        while (at < end) {
            long word = ByteWords.at(bytes, at);
            // The product counts the quotes up to each byte, so an odd count marks the inside of a string.
            inString = (inString >> (Long.SIZE - 1)) ^ (((ByteWords.mark(word, '"') >>> 7) * ByteWords.EACH) << 7);
            int next = at + Long.BYTES;
            // One bit apart from these three are the square brackets and the backslash.
            for (long signs = ByteWords.mark(word | (' ' * ByteWords.EACH), '{', '}'); signs != 0; signs &= signs - 1) {
                int sign = at + ByteWords.first(signs);
                if ((inString & signs & -signs) == 0) {
                    meet(bytes, from, sign);
                } else if (bytes[sign] == '\\') {
                    next = sign + 2;
                    inString = -1;
                    break;
                }
            }
            at = next;
        }
    }

    private void meet(byte[] bytes, int from, int at) {
        byte sign = bytes[at];
        if (sign == '{' || sign == '[') {
            if (at < limit && (depth == 0 || (depth == 1 && array && followsItem(bytes, from, at)))) {
                found = at;
                foundInArray = depth == 1;
                array = foundInArray || sign == '[';
            }
            depth++;
        } else if (sign == '}' || sign == ']') {
            depth--;
        }
    }

    /** Whether an item and a comma precede; a cut anywhere else would hide a misplaced comma from the parser. */
    private static boolean followsItem(byte[] bytes, int from, int at) {
        int comma = previous(bytes, from, at);
        int item = previous(bytes, from, comma);
        return item >= from && bytes[comma] == ',' && bytes[item] != ',' && bytes[item] != '[';
    }

    /** The offset of the last byte before {@code at} that is no white space, or less than {@code from}. */
    static int previous(byte[] bytes, int from, int at) {
        int before = at - 1;
        while (before >= from && InputBlock.isSpace(bytes[before])) {
            before--;
        }
        return before;
    }
}
