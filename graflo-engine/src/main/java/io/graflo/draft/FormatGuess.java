package io.graflo.draft;

import io.graflo.runtime.binding.Format;
import java.util.List;

/** A key of {@code format} that some files need, and why. */
record FormatGuess(Format.Option option, List<String> values, String reason) {
    static Format format(List<FormatGuess> guesses) {
        return new Format(guesses.stream()
                .map(guess -> new Format.Setting(guess.option, guess.values))
                .toList());
    }

    String yaml() {
        return option.key() + ": "
                + switch (option) {
                    case NULLS, COLUMNS -> YamlLines.list(values);
                    case HEADER, SKIP_ROWS, SKIP_FOOTER -> values.get(0);
                    default -> YamlLines.text(values.get(0));
                };
    }
}
