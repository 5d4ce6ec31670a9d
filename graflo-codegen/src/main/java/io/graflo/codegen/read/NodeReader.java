package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.yaml.YamlNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads nodes by their shapes, and counts the errors so that a block can tell which of its keys they touch. */
final class NodeReader {
    private final Diagnostics diagnostics;
    private final Set<String> annotations = new HashSet<>();
    private int errors;

    NodeReader(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    static SourceToken token(YamlNode.Scalar scalar) {
        return new SourceToken(scalar.text(), scalar.span());
    }

    /** Reads a node that messages call {@code subject}. */
    <T> @Nullable T read(ValueSyntax<T> shape, YamlNode node, String subject) {
        if (shape.accepts(node)) {
            return shape.convert(node, subject, this);
        }
        report(new Diagnostic(
                        DiagnosticCode.WRONG_KIND,
                        node.span(),
                        subject + " must be " + shape.expected() + ", but " + found(node))
                .withHint(mend(shape, node)));
        return shape.unreadable(node);
    }

    void report(Diagnostic diagnostic) {
        diagnostics.report(diagnostic);
        errors += diagnostic.isError() ? 1 : 0;
    }

    /** Says that a key only documents the manifest, where it is first met. */
    void annotation(YamlNode.Scalar key) {
        if (annotations.add(key.text())) {
            report(new Diagnostic(
                    DiagnosticCode.ANNOTATION,
                    key.span(),
                    quote(key.text()) + " documents the manifest; it reaches neither generated code nor a store"));
        }
    }

    /** Takes note of an error that the YAML parser reported. */
    void countError() {
        errors++;
    }

    int errors() {
        return errors;
    }

    /** Whether a size is within a limit; if not, that is reported. */
    boolean fits(long size, int limit, YamlNode node, String subject, String things) {
        if (size > limit) {
            report(ManifestLimits.exceeded(node.span(), subject, limit, things));
        }
        return size <= limit;
    }

    private static String found(YamlNode node) {
        if (!(node instanceof YamlNode.Scalar scalar)) {
            return node instanceof YamlNode.Sequence ? "this is a list" : "this is a map";
        } else if (scalar.value() instanceof String text) {
            return quote(text) + " is text";
        } else if (scalar.text().isEmpty()) {
            return "nothing is written";
        }
        String kind = scalar.isNull() ? "null" : scalar.value() instanceof Boolean ? "a boolean" : "a number";
        return "YAML reads " + quote(scalar.text()) + " as " + kind;
    }

    private static @Nullable String mend(ValueSyntax<?> shape, YamlNode node) {
        if (node instanceof YamlNode.Scalar scalar && !scalar.text().isEmpty()) {
            String text = MessageText.shorten(scalar.text());
            if (shape.accepts(scalar.quoted())) {
                return "put it in quotes: \"" + text + "\"";
            } else if (shape.accepts(scalar.unquoted())) {
                return "remove the quotes";
            } else if (text.matches("\\w+:\\S.*") && shape.accepts(new YamlNode.Mapping(node.span(), List.of()))) {
                return "add a space after the colon: " + text.replaceFirst(":", ": ");
            } else if (shape.claims(new YamlNode.Sequence(node.span(), List.of(node)))) {
                return "write [" + text + "]";
            }
        } else if (node instanceof YamlNode.Mapping map
                && (shape.equals(SchemaGrammar.PropertyKeys.LIST)
                        || shape.equals(SchemaGrammar.StoredPropertyKeys.LIST))
                && !map.entries().isEmpty()
                && (map.find("name") == null
                        || (map.find("type") == null && map.entries().size() > 1))) {
            YamlNode.Entry first = map.entries().get(0);
            String type =
                    first.value() instanceof YamlNode.Scalar scalar && !scalar.isNull() ? scalar.text() : "STRING";
            return MessageText.shorten("write each property as in [{name: " + first.name() + ", type: " + type + "}]");
        } else if (node instanceof YamlNode.Mapping
                && shape.claims(new YamlNode.Sequence(node.span(), List.of(node)))) {
            return "start each entry with '- '";
        }
        return null;
    }
}
