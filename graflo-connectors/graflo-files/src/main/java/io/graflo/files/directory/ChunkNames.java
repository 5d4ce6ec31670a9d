package io.graflo.files.directory;

import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.value.Digest;
import io.graflo.spi.EdgeName;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the index and the files call a type. */
final class ChunkNames {
    static final String VERTICES = "vertices";
    static final String EDGES = "edges";

    private static final Pattern SAFE = Pattern.compile("[A-Za-z0-9_]+");
    private static final Pattern CHUNK = Pattern.compile("(?:vertices|edges)/[^/\\\\]+\\.(\\d{1,9})\\.jsonl(?:\\.gz)?");

    /** With its number and extension, a longer stem would pass the 255 bytes that file systems allow. */
    private static final int LONGEST_STEM = 236;

    private ChunkNames() {}

    static String section(TypeName type) {
        return type instanceof VertexName ? VERTICES : EDGES;
    }

    static String indexName(TypeName type) {
        if (!(type instanceof EdgeName edge)) {
            return type.toString();
        }
        String relation = edge.relation();
        if (isSafe(edge.source()) && isSafe(edge.target()) && (relation == null || isSafe(relation))) {
            return edge.source() + "__" + (relation == null ? "" : relation) + "__" + edge.target();
        }
        StringBuilder name = new StringBuilder("[");
        for (String part : Arrays.asList(edge.source(), edge.target(), relation)) {
            name.append(name.length() > 1 ? "," : "").append(part == null ? "null" : Digest.jsonString(part));
        }
        return name.append(']').toString();
    }

    /** The edge types between these vertex types that have that index name. Underscores in names can give several. */
    static List<EdgeName> edgesNamed(String indexName, Set<String> vertices) {
        List<EdgeName> found = new ArrayList<>();
        byte[] json = indexName.getBytes(StandardCharsets.UTF_8);
        if (indexName.startsWith("[")
                && JsonValues.parse(json, 0, json.length, WideFloats.ROUNDED) instanceof List<?> parts
                && parts.size() == 3) {
            EdgeName name = new EdgeName(
                    String.valueOf(parts.get(0)),
                    parts.get(2) instanceof String text ? text : null,
                    String.valueOf(parts.get(1)));
            return vertices.contains(name.source()) && vertices.contains(name.target()) ? List.of(name) : List.of();
        }
        for (int first = indexName.indexOf("__"); first >= 0; first = indexName.indexOf("__", first + 1)) {
            String source = indexName.substring(0, first);
            int second = vertices.contains(source) ? indexName.indexOf("__", first + 2) : -1;
            for (; second >= 0; second = indexName.indexOf("__", second + 1)) {
                String target = indexName.substring(second + 2);
                if (vertices.contains(target)) {
                    found.add(new EdgeName(
                            source, second == first + 2 ? null : indexName.substring(first + 2, second), target));
                }
            }
        }
        return found;
    }

    /** The path of a chunk within the directory. */
    static String chunk(TypeName type, int number, boolean gzip) {
        String name = indexName(type);
        String stem = isSafe(name)
                ? name
                : Base64.getUrlEncoder().withoutPadding().encodeToString(name.getBytes(StandardCharsets.UTF_8));
        String digits = Integer.toString(number);
        return section(type) + "/" + stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "."
                + "0".repeat(Math.max(0, 3 - digits.length())) + digits + extension(gzip);
    }

    static String extension(boolean gzip) {
        return gzip ? ".jsonl.gz" : ".jsonl";
    }

    static boolean isGzipped(Path chunk) {
        return chunk.toString().endsWith(".gz");
    }

    /** The number of a chunk, or -1 if that is not the path of one. */
    static int number(String chunk) {
        Matcher matcher = CHUNK.matcher(chunk);
        return matcher.matches() ? Integer.parseInt(matcher.group(1)) : -1;
    }

    private static boolean isSafe(String name) {
        return SAFE.matcher(name).matches();
    }
}
