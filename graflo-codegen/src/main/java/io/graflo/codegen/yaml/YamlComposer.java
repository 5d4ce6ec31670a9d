package io.graflo.codegen.yaml;

import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Builds the tree from SnakeYAML's events. Its own composer would give an alias the place of its anchor, and limit the
 * number of aliases where what matters is how much they stand for.
 */
final class YamlComposer {
    private static final String MERGE = "<<";
    private final SourceFile file;
    private final Diagnostics diagnostics;
    private final Parser parser;
    private final Map<String, Anchored> anchors = new LinkedHashMap<>();
    private final Set<String> open = new HashSet<>();
    private SourceSpan last;

    // Running totals, as if every alias were written out.
    private long values;
    private long characters;
    private int deepest;
    private long aliasedValues;
    private long aliasedCharacters;

    private record Anchored(YamlNode node, long values, long characters, int height) {}

    YamlComposer(SourceFile file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(ManifestLimits.FILE);
        this.parser = new ParserImpl(new StreamReader(file.text()), options);
        this.last = file.start();
    }

    YamlNode document() {
        YamlNode root = new YamlNode.Scalar(last, "", null);
        next();
        while (next().is(Event.ID.DocumentStart)) {
            SourceSpan start = last;
            YamlNode document = node(next(), 0);
            if (root.isNull()) {
                root = document;
            } else if (!document.isNull()) {
                throw new UnreadableYamlException(
                        start, "a second YAML document starts here", "put each manifest in a file of its own");
            }
            next();
        }
        return root;
    }

    private Event next() {
        try {
            Event event = parser.getEvent();
            last = span(event.getStartMark(), event.getEndMark());
            return event;
        } catch (MarkedYAMLException placed) {
            throw placed;
        } catch (YAMLException | IllegalArgumentException unplaced) {
            // The scanner lets a few failures through bare, such as that of an escape beyond Unicode.
            throw new UnreadableYamlException(last, "what follows is not valid YAML: " + unplaced.getMessage(), null);
        }
    }

    private YamlNode node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAnchor(), depth);
        }
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor == null) {
            return content(event, depth);
        }
        long valuesBefore = values;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        anchors.remove(anchor);
        open.add(anchor);
        YamlNode node = content(event, depth);
        anchors.put(anchor, new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private YamlNode alias(String name, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null && open.contains(name)) {
            throw new UnreadableYamlException(
                    last, "alias " + quote("*" + name) + " stands inside the value that it names", null);
        } else if (anchored == null) {
            throw new UnreadableYamlException(
                    last,
                    "alias " + quote("*" + name) + " has no anchor " + quote("&" + name) + " before it",
                    didYouMean(name, anchors.keySet()));
        }
        values += anchored.values();
        characters += anchored.characters();
        aliasedValues += anchored.values();
        aliasedCharacters += anchored.characters();
        String subject = "with its aliases written out, the file";
        if (aliasedValues > ManifestLimits.ALIASED_VALUES) {
            throw new UnreadableYamlException(
                    ManifestLimits.exceeded(last, subject, ManifestLimits.ALIASED_VALUES, "values"));
        } else if (aliasedCharacters > ManifestLimits.ALIASED_TEXT) {
            throw new UnreadableYamlException(
                    ManifestLimits.exceeded(last, subject, ManifestLimits.ALIASED_TEXT, "characters"));
        }
        reach(depth + anchored.height());
        return anchored.node().at(last);
    }

    private void reach(int depth) {
        deepest = Math.max(deepest, depth);
        if (depth > ManifestLimits.DEPTH) {
            throw new UnreadableYamlException(ManifestLimits.exceeded(
                    last, "the file", ManifestLimits.DEPTH, "lists and maps inside one another"));
        }
    }

    private YamlNode content(Event event, int depth) {
        values++;
        if (event instanceof ScalarEvent scalar) {
            characters += scalar.getValue().length();
            return new YamlNode.Scalar(last, scalar.getValue(), value(scalar));
        }
        reach(depth + 1);
        CollectionStartEvent start = (CollectionStartEvent) event;
        boolean isList = start.is(Event.ID.SequenceStart);
        if (start.getTag() != null && !start.getTag().equals((isList ? Tag.SEQ : Tag.MAP).getValue())) {
            throw badTag(start.getTag());
        }
        List<YamlNode> children = new ArrayList<>();
        Event child = next();
        while (child instanceof NodeEvent) {
            children.add(node(child, depth + 1));
            child = next();
        }
        SourceSpan span = start.isFlow() || children.isEmpty()
                ? span(start.getStartMark(), child.getEndMark())
                : children.get(0).span();
        return isList
                ? new YamlNode.Sequence(span, List.copyOf(children))
                : new YamlNode.Mapping(span, entries(children));
    }

    private @Nullable Object value(ScalarEvent scalar) {
        String text = scalar.getValue();
        String tag = scalar.getTag();
        if (tag == null) {
            return scalar.isPlain() ? PlainScalars.resolve(text) : text;
        } else if (tag.equals("!") || tag.equals(Tag.STR.getValue()) || tag.equals(Tag.TIMESTAMP.getValue())) {
            return text;
        }
        Object value = PlainScalars.resolve(text);
        if (tag.equals(Tag.FLOAT.getValue()) && value instanceof Number number) {
            return number.doubleValue();
        } else if ((tag.equals(Tag.INT.getValue()) && value instanceof Number && !(value instanceof Double))
                || (tag.equals(Tag.BOOL.getValue()) && value instanceof Boolean)
                || (tag.equals(Tag.NULL.getValue()) && value == null)) {
            return value;
        }
        throw badTag(tag);
    }

    private UnreadableYamlException badTag(String tag) {
        return new UnreadableYamlException(
                last,
                "this value cannot have the tag " + quote(tag.replace(Tag.PREFIX, "!!")),
                "remove the tag, or put text that starts with '!' in quotes");
    }

    private SourceSpan span(Mark start, Mark end) {
        int length = start.getLine() == end.getLine() ? end.getColumn() - start.getColumn() : 1;
        return new SourceSpan(file, start.getLine() + 1, start.getColumn() + 1, Math.max(1, length));
    }

    /** The entries of a map whose keys and values alternate, with repeated keys reported and {@code <<} applied. */
    private List<YamlNode.Entry> entries(List<YamlNode> children) {
        Map<@Nullable Object, YamlNode.Entry> own = new LinkedHashMap<>();
        Map<@Nullable Object, YamlNode.Entry> merged = new LinkedHashMap<>();
        for (int i = 0; i < children.size(); i += 2) {
            if (!(children.get(i) instanceof YamlNode.Scalar key)) {
                throw new UnreadableYamlException(
                        children.get(i).span(), "a list or map cannot be a key", "if this is text, put it in quotes");
            }
            YamlNode value = children.get(i + 1);
            if (isMerge(key)) {
                merge(value, merged);
            }
            YamlNode.Entry first = own.putIfAbsent(key.value(), new YamlNode.Entry(key, value, false));
            if (first != null) {
                own.put(key.value(), new YamlNode.Entry(first.key(), first.value(), true));
                diagnostics.report(new Diagnostic(
                                DiagnosticCode.DUPLICATE_KEY,
                                key.span(),
                                "key " + quote(key.text()) + " is written twice in this map")
                        .withNote(first.key().span(), "it is first written here")
                        .withHint(isMerge(key) ? "to merge several maps, write <<: [*a, *b]" : null));
            }
        }
        own.values().removeIf(entry -> isMerge(entry.key()));
        merged.putAll(own);
        return List.copyOf(merged.values());
    }

    /** In quotes the key is wider than its text, and means nothing special. */
    private static boolean isMerge(YamlNode.Scalar key) {
        return key.text().equals(MERGE) && key.span().length() == MERGE.length();
    }

    private static void merge(YamlNode value, Map<@Nullable Object, YamlNode.Entry> merged) {
        for (YamlNode source : value instanceof YamlNode.Sequence list ? list.items() : List.of(value)) {
            if (!(source instanceof YamlNode.Mapping map)) {
                throw new UnreadableYamlException(
                        source.span(), "'<<' merges a map or a list of maps, and this is neither", null);
            }
            map.entries().forEach(entry -> merged.putIfAbsent(entry.key().value(), entry));
        }
    }
}
