package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the paths of one dataset. They are a subset of JSONPath. */
record PathParser(ErrorReporter findings) {
    private static final String SUBSET = "a path is $ followed by .name, ['name'], .*, [*] or [n]";
    private static final Pattern SEGMENT = Pattern.compile("(?<each>\\.\\*|\\[\\*])"
            + "|\\.(?<name>[\\p{L}\\p{M}\\p{N}_-]++)"
            + "|\\['(?<quoted>(?:[^'\\\\]|\\\\['\\\\])*+)']"
            + "|\\[(?<index>0|[1-9][0-9]{0,8})]");

    /** The entries without errors of a list of field names and paths to drop. */
    List<RowPath> dropped(List<SourceToken> entries, SourceToken key) {
        if (entries.size() > ManifestLimits.ROW_PATHS) {
            findings.report(
                    ManifestLimits.exceeded(key.span(), quote(key.text()), ManifestLimits.ROW_PATHS, "entries"));
            return List.of();
        }
        List<RowPath> paths = new ArrayList<>();
        for (SourceToken entry : entries) {
            RowPath path = entry.text().startsWith("$")
                    ? parse(entry)
                    : new RowPath(entry, List.of(new RowPath.Name(entry.text())));
            if (path != null && path.segments().isEmpty()) {
                refuse(
                        entry,
                        "is the whole row, which " + quote(key.text()) + " cannot drop",
                        "to drop rows, write 'filter'");
            } else if (path != null) {
                paths.add(path);
            }
        }
        return List.copyOf(paths);
    }

    /** The path, or null if it has an error. */
    @Nullable
    RowPath parse(SourceToken written) {
        String text = written.text();
        if (!text.startsWith("$")) {
            return refuse(
                    written,
                    "does not start with $",
                    SEGMENT.matcher("." + text).lookingAt() ? "write " + quote("$." + text) : SUBSET);
        }
        List<RowPath.Segment> segments = new ArrayList<>();
        Matcher matcher = SEGMENT.matcher(text);
        for (int at = 1; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()) {
                String rest = text.substring(at);
                return refuse(written, "cannot be read from " + quote(rest), hint(rest));
            } else if (segments.size() == ManifestLimits.DESCENDS) {
                findings.report(ManifestLimits.exceeded(written.span(), "this path", ManifestLimits.DESCENDS, "parts"));
                return null;
            }
            segments.add(segment(matcher));
        }
        if (!segments.isEmpty() && segments.get(0) instanceof RowPath.Index) {
            return refuse(
                    written,
                    "starts with an index, but a row is a map",
                    "to keep some of a file's rows, write 'slice'");
        }
        return new RowPath(written, List.copyOf(segments));
    }

    private static RowPath.Segment segment(Matcher matcher) {
        if (matcher.group("each") != null) {
            return new RowPath.Each();
        } else if (matcher.group("index") != null) {
            return new RowPath.Index(Integer.parseInt(matcher.group("index")));
        }
        String quoted = matcher.group("quoted");
        return new RowPath.Name(quoted == null ? matcher.group("name") : quoted.replaceAll("\\\\(.)", "$1"));
    }

    private static String hint(String rest) {
        if (rest.startsWith("..")) {
            return "there is no search at any depth; name each level, or write .* for one";
        } else if (rest.startsWith("[?")) {
            return "a path holds no test; pluck every element, and add a 'filter' step";
        }
        return rest.startsWith("[") ? SUBSET : SUBSET + "; write ['name'] for a name with other characters";
    }

    private @Nullable RowPath refuse(SourceToken written, String fault, String hint) {
        findings.report(
                DiagnosticCode.INVALID_PATH, written.span(), "the path " + quote(written.text()) + " " + fault, hint);
        return null;
    }
}
