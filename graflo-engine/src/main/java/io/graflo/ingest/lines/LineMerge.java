package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.MergeRule;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The merge rule, on the tails of two lines of one vertex or edge. A tail is what follows the key's members: the other
 * members, the closing brackets and the line break.
 */
final class LineMerge {
    private static final String EMPTY_TEXT = "\"\"";

    private LineMerge() {}

    /**
     * The stored tail with the later one's values, except that empty text replaces nothing.
     *
     * @param unions the {@link #member}s whose lists are joined
     * @param conflicts hears the JSON name, with its colon, of each member whose value is replaced by another
     */
    static byte[] merge(byte[] stored, byte[] later, List<String> unions, Consumer<String> conflicts) {
        // Tails start with a comma if a member of the key precedes them.
        boolean afterMember = stored[0] == ',' || later[0] == ',';
        Map<String, String> members = new LinkedHashMap<>();
        String closing = split(stored, members, unions, conflicts);
        split(later, members, unions, conflicts);
        StringBuilder tail = new StringBuilder(stored.length + later.length);
        for (Map.Entry<String, String> member : members.entrySet()) {
            tail.append(afterMember || tail.length() > 0 ? "," : "")
                    .append(member.getKey())
                    .append(member.getValue());
        }
        return tail.append(closing).toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Whether two tails have the same members, in whatever order. */
    static boolean same(byte[] one, byte[] other) {
        if (one.length != other.length || Arrays.equals(one, other)) {
            return one.length == other.length;
        }
        Map<String, String> members = new HashMap<>();
        Map<String, String> others = new HashMap<>();
        split(one, members, List.of(), member -> {});
        split(other, others, List.of(), member -> {});
        return members.equals(others);
    }

    /** The members of a tail that have a value other than empty text. */
    static Set<String> filled(byte[] tail) {
        Map<String, String> members = new HashMap<>();
        split(tail, members, List.of(), member -> {});
        members.values().removeIf(EMPTY_TEXT::equals);
        return members.keySet();
    }

    /** Lays a tail's members over the map's, and gives what follows them. Each character stands for one byte. */
    private static String split(
            byte[] bytes, Map<String, String> members, List<String> unions, Consumer<String> conflicts) {
        String tail = new String(bytes, StandardCharsets.ISO_8859_1);
        int at = 0;
        while (tail.charAt(at) != '}') {
            int name = tail.charAt(at) == ',' ? at + 1 : at;
            int value = LineCursor.closingQuote(bytes, name) + 2;
            at = LineCursor.skip(bytes, value);
            String text = tail.substring(value, at);
            if (text.equals(EMPTY_TEXT)) {
                members.putIfAbsent(tail.substring(name, value), text);
            } else {
                String member = tail.substring(name, value);
                String before = members.put(member, text);
                if (before != null && unions.contains(member) && before.startsWith("[") && text.startsWith("[")) {
                    members.put(member, union(before, text));
                } else if (before != null && !before.equals(text) && !before.equals(EMPTY_TEXT)) {
                    conflicts.accept(member);
                }
            }
        }
        return tail.substring(at);
    }

    /** A property's name as a tail has it, with its colon. */
    static String member(String property) {
        return new String(
                (JsonBuffer.text(property) + ":").getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    private static String union(String earlier, String later) {
        return ((List<?>) MergeRule.union(items(earlier), items(later)))
                .stream().map(String::valueOf).collect(Collectors.joining(",", "[", "]"));
    }

    private static List<String> items(String list) {
        byte[] bytes = list.getBytes(StandardCharsets.ISO_8859_1);
        List<String> items = new ArrayList<>();
        for (int at = 1, end; at < bytes.length - 1; at = end + 1) {
            end = LineCursor.skip(bytes, at);
            items.add(list.substring(at, end));
        }
        return items;
    }
}
