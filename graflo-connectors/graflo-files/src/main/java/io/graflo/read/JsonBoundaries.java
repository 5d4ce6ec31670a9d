package io.graflo.read;

/** Finds the brace that opens a record after another record, in one JSON array or in values one after another. */
final class JsonBoundaries implements BlockReader.Boundaries {
    private boolean inArray;

    @Override
    public boolean inArray() {
        return inArray;
    }

    void startAt(FilePart part) {
        inArray = part.inArray();
    }

    @Override
    public int lastEnd(byte[] bytes, int from, int to) {
        int depth = inArray ? 1 : 0;
        boolean array = inArray;
        int found = -1;
        boolean foundInArray = false;
        for (int at = from; at < to; at++) {
            byte b = bytes[at];
            if (b == '"') {
                at = closingQuote(bytes, at + 1, to);
            } else if (b == '{' || b == '[') {
                if (depth == 0 || (depth == 1 && array && followsItem(bytes, from, at))) {
                    found = at;
                    foundInArray = depth == 1;
                }
                array = depth == 0 ? b == '[' : array;
                depth++;
            } else if (b == '}' || b == ']') {
                depth--;
            }
        }
        if (found > from) {
            inArray = foundInArray;
        }
        return found;
    }

    private static int closingQuote(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return at;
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
        while (before >= from && Block.isSpace(bytes[before])) {
            before--;
        }
        return before;
    }
}
