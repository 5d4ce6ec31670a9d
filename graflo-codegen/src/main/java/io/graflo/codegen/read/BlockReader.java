package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.Suggestions.didYouMean;
import static io.graflo.codegen.diagnostic.Wording.allOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Suggestions;
import io.graflo.codegen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads one map by its form. */
final class BlockReader {
    private final Form form;
    private final Node.Mapping map;
    private final Reader reader;
    private final String owner;
    private final Map<Key<?>, Block.Slot> slots = new LinkedHashMap<>();
    private final Map<Key<?>, Node.Entry> written = new HashMap<>();
    private Block.State state = Block.State.SOUND;

    BlockReader(Form form, Node.Mapping map, Reader reader) {
        this.form = form;
        this.map = map;
        this.reader = reader;
        Node.Entry name = form.key("name") == null ? null : map.find("name");
        this.owner = name != null && name.value() instanceof Node.Scalar scalar && scalar.value() instanceof String text
                ? form.noun() + " " + quote(text)
                : (form.noun().startsWith("'") ? "" : "this ") + form.noun();
    }

    Block read() {
        List<Node.Entry> unknown = new ArrayList<>();
        for (Node.Entry entry : map.entries()) {
            Key<?> key = form.key(entry.name());
            if (key == null) {
                unknown.add(entry);
            } else if (!entry.value().isNull() || entry.repeated()) {
                known(key, entry);
            }
        }
        unknown.forEach(this::unknown);
        if (state != Block.State.DOUBTFUL) {
            missing().forEach(this::reportMissing);
        }
        return new Block(form, map.span(), slots, state);
    }

    private void known(Key<?> key, Node.Entry entry) {
        Node.Entry first = written.putIfAbsent(key, entry);
        if (first != null) {
            again(key, first, entry);
            return;
        }
        int errors = reader.errors();
        Object value = entry.value().isNull()
                ? null
                : reader.read(key.shape(), entry.value(), quote(entry.name()) + " of " + owner);
        boolean sound = reader.errors() == errors;
        if (sound
                && form.isAnnotation(key)
                && !(entry.value() instanceof Node.Mapping notes
                        && notes.entries().isEmpty())) {
            reader.annotation(entry.key());
        }
        if (entry.repeated()) {
            reader.countError();
            damage(key, entry);
        } else if (value != null || !sound) {
            slots.put(
                    key, new Block.Slot(Reader.token(entry.key()), entry.value().span(), value, sound));
        }
    }

    private void again(Key<?> key, Node.Entry first, Node.Entry second) {
        boolean repeatable =
                key.presence() == Key.Presence.REPEATABLE && !first.name().equals(second.name());
        String message = first.name().equals(second.name())
                ? "key " + quote(second.name()) + " is written twice in " + owner
                : quote(first.name()) + " and " + quote(second.name()) + " are two spellings of one key";
        if (repeatable && first.value() instanceof Node.Scalar a && second.value() instanceof Node.Scalar b) {
            if (Objects.equals(a.value(), b.value())) {
                return;
            }
            message += ", but hold " + quote(a.text()) + " and " + quote(b.text());
        }
        reader.report(new Diagnostic(Code.DUPLICATE_KEY, second.key().span(), message)
                .withNote(first.key().span(), quote(first.name()) + " is written here")
                .withHint("keep one of them"));
        damage(key, first);
    }

    private void unknown(Node.Entry entry) {
        Form.Stray stray = form.stray(entry.name());
        List<String> free = form.spellings().stream()
                .filter(name -> !written.containsKey(form.key(name)))
                .toList();
        String meant = stray != null
                ? stray.meant()
                : Suggestions.nearest(entry.name(), free).orElse(null);
        Key<?> key = meant == null ? null : form.key(meant);
        if (key != null && !slots.containsKey(key)) {
            damage(key, entry);
        }
        String hint = stray != null ? stray.hint() : didYouMean(entry.name(), free);
        if (hint == null) {
            List<String> missing = missing().stream().map(Key::name).toList();
            hint = missing.isEmpty()
                    ? "the keys here are "
                            + allOf(form.keys().stream().map(Key::name).toList())
                    : owner + " needs " + allOf(missing);
            state = Block.State.DOUBTFUL;
        } else if (state == Block.State.SOUND) {
            state = Block.State.FLAWED;
        }
        reader.report(new Diagnostic(
                        Code.UNKNOWN_KEY, entry.key().span(), "unknown key " + quote(entry.name()) + " in " + owner)
                .withHint(hint));
    }

    private List<Key<?>> missing() {
        return form.keys().stream()
                .filter(key -> key.presence() == Key.Presence.REQUIRED && !slots.containsKey(key))
                .toList();
    }

    private void reportMissing(Key<?> key) {
        state = Block.State.FLAWED;
        Diagnostic diagnostic = map.entries().stream()
                .filter(entry -> key.spellings().contains(entry.name()))
                .findFirst()
                .map(entry -> new Diagnostic(
                        Code.MISSING_KEY, entry.key().span(), quote(entry.name()) + " of " + owner + " has no value"))
                .orElse(new Diagnostic(Code.MISSING_KEY, map.span(), owner + " needs the key " + quote(key.name())));
        reader.report(
                diagnostic.withHint(quote(key.name()) + " takes " + key.shape().expected() + ". " + key.description()));
    }

    private void damage(Key<?> key, Node.Entry entry) {
        slots.put(key, new Block.Slot(Reader.token(entry.key()), entry.value().span(), null, false));
    }
}
