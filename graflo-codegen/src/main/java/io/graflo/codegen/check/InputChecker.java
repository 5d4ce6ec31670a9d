package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.ManifestGrammar.InputFieldKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a resource's {@code input}. */
final class InputChecker {
    private final String owner;
    private final ErrorReporter findings;
    private final PropertyChecker properties;

    InputChecker(String resource, ErrorReporter findings) {
        this.owner = "the input of " + resource;
        this.findings = findings;
        this.properties = new PropertyChecker(owner, findings);
    }

    /** The input, or null if there is none or it has an error. */
    @Nullable
    DeclaredInput check(YamlBlock resource) {
        Either<SourceToken, List<YamlBlock>> input = resource.get(ResourceKeys.INPUT);
        if (input == null) {
            return null;
        } else if (input.first() != null) {
            return new DeclaredInput.JavaClass(input.first());
        }
        int errors = findings.errors();
        List<DeclaredInput.Field> fields = fields(Objects.requireNonNull(input.second()));
        return resource.isSound(ResourceKeys.INPUT) && findings.errors() == errors
                ? new DeclaredInput.FieldList(resource.key(ResourceKeys.INPUT).span(), fields)
                : null;
    }

    private List<DeclaredInput.Field> fields(List<YamlBlock> entries) {
        Map<String, SourceSpan> seen = new HashMap<>();
        List<DeclaredInput.Field> fields = new ArrayList<>();
        for (YamlBlock entry : entries) {
            SourceToken name = entry.get(PropertyKeys.NAME);
            if (name == null || !entry.knows(InputFieldKeys.FIELDS)) {
                continue;
            }
            String subject = "field " + quote(name.text()) + " of " + owner;
            findings.isNew(seen, name, subject);
            List<YamlBlock> nested = entry.get(InputFieldKeys.FIELDS);
            Property property = nested == null ? properties.check(entry) : holder(entry, name, subject);
            if (property != null) {
                fields.add(new DeclaredInput.Field(name.span(), property, nested == null ? null : fields(nested)));
            }
        }
        return List.copyOf(fields);
    }

    /** A field with {@code fields}, which holds a map or a list of maps. */
    private Property holder(YamlBlock entry, SourceToken name, String subject) {
        PropertyType type = Objects.requireNonNullElse(properties.type(entry, PropertyKeys.TYPE), PropertyType.ANY);
        String hint = "with 'fields', leave out 'type' for one map, or write 'type: LIST' for a list of maps";
        if (type != PropertyType.ANY && type != PropertyType.LIST) {
            findings.report(
                    DiagnosticCode.INVALID_INPUT,
                    entry.valueSpan(PropertyKeys.TYPE),
                    subject + " has 'fields', so its type cannot be " + type,
                    hint);
        } else if (entry.get(PropertyKeys.ITEM_TYPE) != null) {
            findings.conflict(subject, entry.key(InputFieldKeys.FIELDS), entry.key(PropertyKeys.ITEM_TYPE), hint);
        }
        return new Property(name.text(), type, null, entry.description(PropertyKeys.DESCRIPTION));
    }
}
