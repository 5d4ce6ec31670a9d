package io.graflo.files.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/** Text without its last lines, as {@code skip_footer} asks. Lines that hold only spaces and delimiters do not count. */
final class FooterFilter extends TextFilter {
    private final int lines;
    private final String blanks;
    private final int maxBytes;

    /** The text that may yet turn out to be the footer. */
    private byte[] held = new byte[0];

    FooterFilter(InputStream in, Format format, int maxBytes) {
        super(in);
        this.maxBytes = maxBytes;
        lines = format.number(Option.SKIP_FOOTER);
        blanks = " \t,;|\"" + Objects.requireNonNullElse(format.text(Option.DELIMITER), "");
    }

    @Override
    boolean produce(ByteArrayOutputStream out) throws IOException {
        byte[] text = Arrays.copyOf(held, held.length + Math.max(BUFFER, held.length));
        int end = held.length;
        int read = 0;
        try {
            while (read >= 0 && end < text.length) {
                read = in.read(text, end, text.length - end);
                end += Math.max(read, 0);
            }
        } catch (BadInputException e) {
            out.write(text, 0, end);
            throw e;
        }
        int footer = footerStart(text, end);
        out.write(text, 0, footer);
        held = Arrays.copyOfRange(text, footer, end);
        if (held.length > maxBytes) {
            throw new BadInputException(
                    1, "the lines of skip_footer have more than " + maxBytes + " bytes; raise --max-record-bytes");
        }
        return read >= 0;
    }

    private int footerStart(byte[] text, int end) {
        int found = 0;
        boolean filled = false;
        for (int at = end - 1; at >= 0; at--) {
            if (!InputBlock.isBreak(text[at])) {
                filled |= blanks.indexOf(text[at]) < 0;
            } else if (filled && ++found == lines) {
                return at + 1;
            } else {
                filled = false;
            }
        }
        return 0;
    }
}
