package io.graflo.runtime.binding;

import java.nio.charset.Charset;

/**
 * What a manifest says of the files that it reads.
 *
 * @param encoding the charset of text without a byte-order mark
 */
public record Format(String encoding) {
    /** Nothing is said. */
    public static final Format DEFAULT = new Format("UTF-8");

    /** The charset of text without a byte-order mark. */
    public Charset charset() {
        return Charset.forName(encoding);
    }
}
