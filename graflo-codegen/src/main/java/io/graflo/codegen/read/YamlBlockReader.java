package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads one map by its form. */
final class YamlBlockReader {
    private final BlockGrammar form;
    private final YamlNode.Mapping map;
    private final NodeReader reader;
    private final String owner;
    private final Map<BlockKey<?>, YamlBlock.Slot> slots = new LinkedHashMap<>();
    private final Map<BlockKey<?>, YamlNode.Entry> written = new HashMap<>();
    private YamlBlock.State state = YamlBlock.State.SOUND;

    YamlBlockReader(BlockGrammar form, YamlNode.Mapping map, NodeReader reader) {
        this.form = form;
        this.map = map;
        this.reader = reader;
        YamlNode.Entry name = form.key("name") == null ? null : map.find("name");
        this.owner =
                name != null && name.value() instanceof YamlNode.Scalar scalar && scalar.value() instanceof String text
                        ? form.noun() + " " + quote(text)
                        : (form.noun().startsWith("'") ? "" : "this ") + form.noun();
    }

    YamlBlock read() {
        List<YamlNode.Entry> unknown = new ArrayList<>();
        for (YamlNode.Entry entry : map.entries()) {
            BlockKey<?> key = form.key(entry.name());
            BlockGrammar.Unsupported unsupported = form.unsupported(entry.name());
            if (unsupported != null) {
                refuse(entry, unsupported);
            } else if (key == null) {
                unknown.add(entry);
            } else if (!entry.value().isNull() || entry.repeated() || key.presence == BlockKey.Presence.NULLABLE) {
                known(key, entry);
            }
        }
        unknown.forEach(this::unknown);
        if (state != YamlBlock.State.DOUBTFUL) {
            missing().forEach(this::reportMissing);
        }
        return new YamlBlock(form, map.span(), slots, state);
    }

    private void known(BlockKey<?> key, YamlNode.Entry entry) {
        YamlNode.Entry first = written.putIfAbsent(key, entry);
        if (first != null) {
            again(key, first, entry);
            return;
        }
        int errors = reader.errors();
        Object value = entry.value().isNull()
                ? null
                : reader.read(key.shape, entry.value(), quote(entry.name()) + " of " + owner);
        boolean sound = reader.errors() == errors;
        if (sound
                && form.isAnnotation(key)
                && !(entry.value() instanceof YamlNode.Mapping notes
                        && notes.entries().isEmpty())) {
            reader.annotation(entry.key());
        }
        if (value != null && form.isDescription(key)) {
            value = entry.value().flowText();
        }
        if (entry.repeated()) {
            reader.countError();
            damage(key, entry);
        } else if (value != null || !sound || key.presence == BlockKey.Presence.NULLABLE) {
            slots.put(
                    key,
                    new YamlBlock.Slot(
                            NodeReader.token(entry.key()), entry.value().span(), value, sound));
        }
    }

    private void again(BlockKey<?> key, YamlNode.Entry first, YamlNode.Entry second) {
        boolean repeatable =
                key.presence == BlockKey.Presence.REPEATABLE && !first.name().equals(second.name());
        String message = first.name().equals(second.name())
                ? "key " + quote(second.name()) + " is written twice in " + owner
                : quote(first.name()) + " and " + quote(second.name()) + " are two spellings of one key";
        if (repeatable && first.value() instanceof YamlNode.Scalar a && second.value() instanceof YamlNode.Scalar b) {
            if (Objects.equals(a.value(), b.value())) {
                return;
            }
            message += ", but hold " + quote(a.text()) + " and " + quote(b.text());
        }
        reader.report(new Diagnostic(DiagnosticCode.DUPLICATE_KEY, second.key().span(), message)
                .withNote(first.key().span(), quote(first.name()) + " is written here")
                .withHint("keep one of them"));
        damage(key, first);
    }

    private void refuse(YamlNode.Entry entry, BlockGrammar.Unsupported key) {
        String value = entry.value().flowText();
        if (!entry.value().isNull() && !key.idle().contains(value.toLowerCase(Locale.ROOT))) {
            state = state == YamlBlock.State.SOUND ? YamlBlock.State.FLAWED : state;
            reader.report(new Diagnostic(
                            DiagnosticCode.UNSUPPORTED_KEY,
                            entry.key().span(),
                            quote(entry.name() + ": " + value)
                                    + " has a meaning in Python GraFlo that this compiler lacks")
                    .withHint(key.hint()));
        }
    }

    private void unknown(YamlNode.Entry entry) {
        BlockGrammar.Stray stray = form.stray(entry.name());
        List<String> free = form.spellings().stream()
                .filter(name -> !written.containsKey(form.key(name)))
                .toList();
        String meant = stray != null
                ? stray.meant()
                : NameSuggestions.nearest(entry.name(), free).orElse(null);
        BlockKey<?> key = meant == null ? null : form.key(meant);
        if (key != null && !slots.containsKey(key)) {
            damage(key, entry);
        }
        String hint = stray != null ? stray.hint() : didYouMean(entry.name(), free);
        if (hint == null) {
            List<String> missing = missing().stream().map(BlockKey::name).toList();
            hint = missing.isEmpty()
                    ? "the keys here are "
                            + allOf(form.keys().stream().map(BlockKey::name).toList())
                    : owner + " needs " + allOf(missing);
            state = YamlBlock.State.DOUBTFUL;
        } else if (state == YamlBlock.State.SOUND) {
            state = YamlBlock.State.FLAWED;
        }
        reader.report(new Diagnostic(
                        DiagnosticCode.UNKNOWN_KEY,
                        entry.key().span(),
                        "unknown key " + quote(entry.name()) + " in " + owner)
                .withHint(hint));
    }

    private List<BlockKey<?>> missing() {
        return form.keys().stream()
                .filter(key -> key.presence == BlockKey.Presence.REQUIRED && !slots.containsKey(key))
                .toList();
    }

    private void reportMissing(BlockKey<?> key) {
        state = YamlBlock.State.FLAWED;
        Diagnostic diagnostic = map.entries().stream()
                .filter(entry -> key.spellings.contains(entry.name()))
                .findFirst()
                .map(entry -> new Diagnostic(
                        DiagnosticCode.MISSING_KEY,
                        entry.key().span(),
                        quote(entry.name()) + " of " + owner + " has no value"))
                .orElse(new Diagnostic(
                        DiagnosticCode.MISSING_KEY, map.span(), owner + " needs the key " + quote(key.name())));
        reader.report(
                diagnostic.withHint(quote(key.name()) + " takes " + key.shape.expected() + ". " + key.description));
    }

    private void damage(BlockKey<?> key, YamlNode.Entry entry) {
        slots.put(
                key,
                new YamlBlock.Slot(NodeReader.token(entry.key()), entry.value().span(), null, false));
    }
}
