package io.graflo.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words after a command: options, as {@code --name value} or {@code --name=value}, and operands. */
final class CommandArguments {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d+(?:\\.\\d+)?)(?:([KMG])(?:i?B)?|B)?");

    private final Map<String, String> values = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    CommandArguments(List<String> words, List<CliOption> own) {
        Map<String, CliOption> known = new HashMap<>();
        for (List<CliOption> options : List.of(own, CommonOptions.ALL)) {
            for (CliOption option : options) {
                known.put(option.name(), option);
            }
        }
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (!word.startsWith("-")) {
                operands.add(word);
                continue;
            }
            int equals = word.indexOf('=');
            String name = equals < 0 ? word : word.substring(0, equals);
            CliOption option = known.get(name);
            if (option == null) {
                throw new UsageException("there is no option " + name);
            }
            if (values.put(name, value(option, equals < 0 ? null : word.substring(equals + 1), rest)) != null) {
                throw new UsageException(name + " is given twice");
            }
        }
    }

    private static String value(CliOption option, @Nullable String attached, Iterator<String> rest) {
        if (option.value() == null) {
            if (attached != null) {
                throw new UsageException(option.name() + " takes no value");
            }
            return "";
        }
        String value = attached != null ? attached : rest.hasNext() ? rest.next() : "";
        if (value.isEmpty() || (attached == null && value.startsWith("--"))) {
            throw new UsageException(option.name() + " needs a value: " + option.name() + " " + option.value());
        }
        return value;
    }

    List<String> operands() {
        return operands;
    }

    boolean has(CliOption option) {
        return values.containsKey(option.name());
    }

    Optional<String> text(CliOption option) {
        return Optional.ofNullable(values.get(option.name()));
    }

    /** The value of an option whose help lists its words, as {@code a|b}. The first is the default. */
    String word(CliOption option) {
        List<String> words = List.of(String.valueOf(option.value()).split("\\|"));
        String word = values.getOrDefault(option.name(), words.get(0));
        if (!words.contains(word)) {
            throw new UsageException(option.name() + " is " + String.join(" or ", words) + ", not '" + word + "'");
        }
        return word;
    }

    /** The value of an option, as a number of bytes in that range, such as 4096, 4K or 100MiB. */
    Optional<Long> size(CliOption option, long least, long most) {
        return text(option).map(text -> {
            Matcher parts = SIZE.matcher(text);
            if (parts.matches()) {
                String unit = Objects.toString(parts.group(2), "").toUpperCase(Locale.ROOT);
                double bytes = Math.scalb(
                        Double.parseDouble(parts.group(1)),
                        10 * List.of("", "K", "M", "G").indexOf(unit));
                if (bytes >= least && bytes <= most && bytes == Math.rint(bytes)) {
                    return (long) bytes;
                }
            }
            throw new UsageException(option.name() + " is a number of bytes from " + least + " to " + most
                    + ", such as 4096, 64K or 100M, not '" + text + "'");
        });
    }

    /** The value of an option, as a whole number in that range. */
    Optional<Long> number(CliOption option, long least, long most) {
        return text(option).map(text -> {
            if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
                throw new UsageException(option.name() + " is a whole number from " + least
                        + (most == Long.MAX_VALUE ? " up" : " to " + most) + ", not '" + text + "'");
            }
            return Long.valueOf(text);
        });
    }
}
