package io.graflo.files.read;

import io.graflo.json.JsonValues;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/**
 * Of JSON, only the lists at the path that {@code records} names, one after another. The line breaks of the rest are
 * kept, so that records keep their lines. A file may hold several envelopes, and the path may lead through lists.
 */
final class EnvelopeFilter extends TextFilter {
    private static final int LISTS_SHOWN = 10;
    private final String path;
    private final int maxBytes;
    private final JsonParser parser;

    /** What the parser has taken and this filter has not yet passed on. */
    private byte[] pending = new byte[BUFFER];

    private int pendingStart;
    private int pendingEnd;

    /** How many bytes of the text precede {@code pendingStart}. */
    private long passed;

    /** The parser's depth inside the list of records, or 0 outside it. */
    private int listDepth;

    private boolean found;
    private boolean empty = true;
    private final Set<String> otherLists = new LinkedHashSet<>();

    EnvelopeFilter(InputStream in, String path, int maxBytes) {
        super(in);
        this.path = path;
        this.maxBytes = maxBytes;
        parser = JsonValues.parser(new Recording(in));
    }

    @Override
    boolean produce(ByteArrayOutputStream out) {
        try {
            while (out.size() < BUFFER) {
                JsonToken token = parser.nextToken();
                if (token == null) {
                    if (empty) {
                        throw new BadInputException(0, "the file is empty, or truncated");
                    }
                    return false;
                }
                empty = false;
                take(token, out);
            }
            return true;
        } catch (JacksonException e) {
            long at = (e.getLocation() == null ? parser.currentLocation() : e.getLocation()).getByteOffset();
            pass(Math.min(at, passed + pendingEnd - pendingStart), out);
            throw new BadInputException(
                    1,
                    e instanceof UnexpectedEndOfInputException
                            ? "the file is truncated: it ends inside a JSON value"
                            : JsonValues.describe(e));
        } catch (BadInputException e) {
            if (e.line() > 0) {
                pass(passed + pendingEnd - pendingStart, out);
            }
            throw e;
        }
    }

    private void take(JsonToken token, ByteArrayOutputStream out) {
        int depth = parser.streamReadContext().getNestingDepth();
        if (listDepth > 0 && depth >= listDepth) {
            parser.skipChildren();
            pass(parser.currentLocation().getByteOffset(), out);
            return;
        }
        long after = parser.currentLocation().getByteOffset();
        if (listDepth > 0) {
            pass(after, out);
            listDepth = 0;
        } else if (token == JsonToken.START_ARRAY
                && isRecords(parser.streamReadContext().getParent())) {
            pass(after, out);
            out.write('[');
            listDepth = depth;
            found = true;
        } else {
            pass(after, out);
        }
        if (depth == 0) {
            if (!found) {
                throw new BadInputException(
                        0,
                        "the JSON that ends on line " + parser.currentLocation().getLineNr() + " has no list at '"
                                + path
                                + "', which 'records' names"
                                + (otherLists.isEmpty() ? "" : "; it has lists at " + String.join(", ", otherLists)));
            }
            found = false;
            otherLists.clear();
        }
    }

    private boolean isRecords(TokenStreamContext holder) {
        Deque<String> keys = new ArrayDeque<>();
        for (TokenStreamContext level = holder; level != null; level = level.getParent()) {
            if (level.inObject()) {
                keys.push(level.currentName());
            }
        }
        String own = String.join(".", keys);
        if (!own.isEmpty() && otherLists.size() < LISTS_SHOWN) {
            otherLists.add(Values.describe(own));
        }
        return own.equals(path);
    }

    /** Passes on the text up to that offset, or outside the list only its line breaks. */
    private void pass(long offset, ByteArrayOutputStream out) {
        int length = (int) Math.max(0, offset - passed);
        if (listDepth > 0) {
            out.write(pending, pendingStart, length);
        }
        for (int at = pendingStart; listDepth == 0 && at < pendingStart + length; at++) {
            if (InputBlock.isBreak(pending[at])) {
                out.write(pending[at]);
            }
        }
        pendingStart += length;
        passed += length;
    }

    private final class Recording extends FilterInputStream {
        Recording(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int kept = pendingEnd - pendingStart;
            if (kept > maxBytes) {
                throw new BadInputException(
                        0,
                        "a record or value that reaches line "
                                + parser.currentLocation().getLineNr() + " is longer than "
                                + maxBytes + " bytes; look for a quote or bracket that is not closed, or raise"
                                + " --max-record-bytes");
            }
            int read = in.read(bytes, offset, length);
            if (pendingEnd + read > pending.length) {
                pending = Arrays.copyOfRange(pending, pendingStart, pendingStart + 2 * kept + read + BUFFER);
                pendingStart = 0;
                pendingEnd = kept;
            }
            System.arraycopy(bytes, offset, pending, pendingEnd, Math.max(read, 0));
            pendingEnd += Math.max(read, 0);
            return read;
        }
    }
}
