package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.ManifestLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a field's name as a path. Any text is a name, so one that is no path is no mistake. */
final class FieldPathSyntax {
    private static final String UP = "../";
    private static final Pattern SEGMENT = Pattern.compile("(?:^|(?<!^)\\.)(?<name>[^.\\[]++)"
            + "|\\['(?<quoted>[^']++)']" + "|(?<!^)\\[(?<index>0|[1-9][0-9]{0,8})]");

    private FieldPathSyntax() {}

    static @Nullable FieldPath parse(String name) {
        int levels = 0;
        while (name.startsWith(UP, levels * UP.length())) {
            levels++;
        }
        if (levels > 0) {
            return outer(levels, name.substring(levels * UP.length()));
        } else if (name.startsWith("$.") || name.startsWith("$['")) {
            return outer(FieldPath.Outer.TOP, name.substring(name.startsWith("$.") ? 2 : 1));
        }
        return inner(name);
    }

    private static @Nullable FieldPath outer(int levels, String name) {
        boolean anchoredAgain = name.startsWith("$.") || name.startsWith("$['") || name.startsWith(UP);
        return name.isEmpty() || anchoredAgain ? null : new FieldPath.Outer(levels, name);
    }

    private static @Nullable FieldPath inner(String name) {
        List<RowPath.Segment> segments = new ArrayList<>();
        Matcher matcher = SEGMENT.matcher(name).useAnchoringBounds(false).useTransparentBounds(true);
        for (int at = 0; at < name.length(); at = matcher.end()) {
            if (segments.size() == ManifestLimits.DESCENDS
                    || !matcher.region(at, name.length()).lookingAt()) {
                return null;
            }
            String index = matcher.group("index");
            segments.add(
                    index != null
                            ? new RowPath.Index(Integer.parseInt(index))
                            : new RowPath.Name(
                                    Objects.requireNonNullElse(matcher.group("name"), matcher.group("quoted"))));
        }
        return !segments.isEmpty()
                        && segments.get(0) instanceof RowPath.Name field
                        && !field.text().equals(name)
                ? new FieldPath.Inner(field.text(), List.copyOf(segments.subList(1, segments.size())))
                : null;
    }
}
