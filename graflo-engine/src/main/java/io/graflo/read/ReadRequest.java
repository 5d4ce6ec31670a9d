package io.graflo.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.ExpectedColumns;
import java.util.Set;

/**
 * What a resource or a dataset asks of one file.
 *
 * @param folderFields the fields that the file's folders give, so that it need not have them
 */
public record ReadRequest(Input input, ExpectedColumns expected, Format format, Set<String> folderFields) {
    /** How many names the manifest gives, by which a header is known. */
    public int names() {
        return input.needs().size() + expected.names().size();
    }

    /** The end of a message, which shows the keys to write. */
    public static String add(String keys) {
        return "add format: {" + keys + "}";
    }
}
