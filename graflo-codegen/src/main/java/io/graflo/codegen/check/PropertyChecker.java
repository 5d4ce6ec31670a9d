package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks entries of {@code properties}. A checker for the properties of what messages call {@code owner}.
 */
record PropertyChecker(String owner, ErrorReporter findings) {
    private static final List<String> TYPES = Arrays.stream(PropertyType.values())
            .filter(type -> type != PropertyType.ANY)
            .map(PropertyType::name)
            .toList();
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "INTEGER",
            "INT",
            "LONG",
            "INT",
            "BIGINT",
            "INT",
            "BOOLEAN",
            "BOOL",
            "STR",
            "STRING",
            "TEXT",
            "STRING",
            "TIMESTAMP",
            "DATETIME",
            "ARRAY",
            "LIST",
            "NUMERIC",
            "DECIMAL");

    /** The properties by name. A name listed twice is one property, and the typed entry wins. */
    Map<String, Property> merge(List<YamlBlock> entries) {
        Map<String, Property> merged = new LinkedHashMap<>();
        Map<String, SourceSpan> typedAt = new HashMap<>();
        for (YamlBlock entry : entries) {
            Property property = check(entry);
            if (property == null) {
                continue;
            }
            Property earlier = merged.putIfAbsent(property.name(), property);
            if (property.type() == PropertyType.ANY) {
                continue;
            }
            SourceSpan here = entry.valueSpan(PropertyKeys.TYPE);
            SourceSpan first = typedAt.putIfAbsent(property.name(), here);
            if (earlier == null || first == null) {
                merged.put(property.name(), property);
            } else if (earlier.type() != property.type() || earlier.itemType() != property.itemType()) {
                findings.report(new Diagnostic(
                                DiagnosticCode.CONFLICTING_TYPES,
                                here,
                                subject(entry) + " is given two types, " + describe(earlier) + " and "
                                        + describe(property))
                        .withNote(first, "it is " + describe(earlier) + " here"));
            }
        }
        return merged;
    }

    /** The property, untyped if its type has an error; null if its name has one. */
    @Nullable
    Property check(YamlBlock entry) {
        String name = entry.text(PropertyKeys.NAME);
        PropertyType type = type(entry, PropertyKeys.TYPE);
        PropertyType item = type(entry, PropertyKeys.ITEM_TYPE);
        if (name == null) {
            return null;
        }
        boolean typed = type != null && item != null && checkItemType(entry, type, item);
        return new Property(
                name,
                typed && type != null ? type : PropertyType.ANY,
                typed && type == PropertyType.LIST ? item : null,
                entry.description(PropertyKeys.DESCRIPTION));
    }

    private boolean checkItemType(YamlBlock entry, PropertyType type, PropertyType item) {
        if (type == PropertyType.LIST && item == PropertyType.ANY) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    entry.valueSpan(PropertyKeys.TYPE),
                    subject(entry) + " is a LIST, so it needs an 'item_type'",
                    "add one such as 'item_type: STRING', or leave out 'type' to keep any list as it is");
        } else if (type == PropertyType.LIST && item == PropertyType.LIST) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    entry.valueSpan(PropertyKeys.ITEM_TYPE),
                    "'item_type' of " + subject(entry) + " cannot be LIST",
                    "leave out both types to keep nested lists as they are");
        } else if (type != PropertyType.LIST && item != PropertyType.ANY) {
            findings.report(
                    DiagnosticCode.CONFLICTING_KEYS,
                    entry.key(PropertyKeys.ITEM_TYPE).span(),
                    subject(entry) + " has the 'item_type' " + item + ", but its 'type' is "
                            + (type == PropertyType.ANY ? "" : type + ", ") + "not LIST");
        } else {
            return true;
        }
        return false;
    }

    /** The type under a key: {@code ANY} if there is none, and null after an error. */
    @Nullable
    PropertyType type(YamlBlock entry, BlockKey<SourceToken> key) {
        SourceToken written = entry.get(key);
        if (written == null) {
            return entry.lacks(key) ? PropertyType.ANY : null;
        }
        String upper = written.text().toUpperCase(Locale.ROOT);
        if (TYPES.contains(upper)) {
            return PropertyType.valueOf(upper);
        }
        findings.report(
                DiagnosticCode.INVALID_VALUE,
                written.span(),
                subject(entry) + " has the unknown " + key.name() + " " + quote(written.text()),
                OTHER_NAMES.containsKey(upper)
                        ? "did you mean '" + OTHER_NAMES.get(upper) + "'?"
                        : MessageText.nearOrAll(upper, TYPES, "the types are"));
        return null;
    }

    private String subject(YamlBlock entry) {
        String name = entry.text(PropertyKeys.NAME);
        return (name == null ? "a property" : "property " + quote(name)) + " of " + owner;
    }

    private static String describe(Property property) {
        return property.itemType() == null ? property.type().name() : "LIST of " + property.itemType();
    }
}
