package io.graflo.runtime.binding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a manifest says of the files that it reads: the keys of {@code format}, and {@code encoding}. The compiler has
 * checked the values.
 */
public record Format(List<Setting> settings) {
    /** Nothing is said. */
    public static final Format DEFAULT = new Format(List.of());

    /** The {@code quote} of a file in which no cell is quoted. */
    public static final String NO_QUOTE = "none";

    /** The {@code header} of a file that has none. */
    public static final String NO_HEADER = "false";

    /** A key of {@code format}. */
    public enum Option {
        TYPE,
        ENCODING,
        DELIMITER,
        QUOTE,
        ESCAPE,
        COMMENT,
        HEADER,
        COLUMNS,
        SKIP_ROWS,
        SKIP_FOOTER,
        NULLS,
        LOCALE,
        SHEET,
        RECORDS;

        /** Its spelling in a manifest. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** This key with that one value. */
        public Setting of(Object value) {
            return new Setting(this, List.of(value.toString()));
        }

        /** Whether it has an effect on files of that type. */
        public boolean appliesTo(Type type) {
            return switch (this) {
                case TYPE -> true;
                case ENCODING -> type != Type.XLSX && type != Type.PARQUET;
                case DELIMITER, QUOTE, ESCAPE -> type == Type.CSV;
                case COMMENT, HEADER, COLUMNS, SKIP_ROWS, SKIP_FOOTER, NULLS, LOCALE ->
                    type == Type.CSV || type == Type.XLSX;
                case SHEET -> type == Type.XLSX;
                case RECORDS -> type == Type.JSON || type == Type.JSONL;
            };
        }
    }

    /** A value of {@code type}. */
    public enum Type {
        CSV,
        JSON,
        JSONL,
        XLSX,
        PARQUET;

        /** Its spelling in a manifest. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A key that is written, with its value or the entries of its list. */
    public record Setting(Option option, List<String> values) {}

    /** This format with that key set. */
    public Format with(Option option, String... values) {
        return new Format(List.of(new Setting(option, List.of(values)))).over(this);
    }

    /** This format, and those keys of the other that it does not have. */
    public Format over(Format base) {
        List<Setting> both = new ArrayList<>(base.settings);
        both.removeIf(setting -> has(setting.option()));
        both.addAll(settings);
        return new Format(List.copyOf(both));
    }

    /** Whether the key is written. */
    public boolean has(Option option) {
        for (Setting setting : settings) {
            if (setting.option() == option) {
                return true;
            }
        }
        return false;
    }

    /** The value of a key, or null if it is not written. */
    public @Nullable String text(Option option) {
        return list(option).isEmpty() ? null : list(option).get(0);
    }

    /** The entries of a list; none if it is not written. */
    public List<String> list(Option option) {
        for (Setting setting : settings) {
            if (setting.option() == option) {
                return setting.values();
            }
        }
        return List.of();
    }

    /** The number under a key; 0 if it is not written, or is {@link #NO_HEADER}. */
    public int number(Option option) {
        String text = text(option);
        return text == null || text.equals(NO_HEADER) ? 0 : Integer.parseInt(text);
    }

    /** The type of the files, or null if their extensions tell. */
    public @Nullable Type type() {
        String type = text(Option.TYPE);
        return type == null ? null : Type.valueOf(type.toUpperCase(Locale.ROOT));
    }

    /** The charset of text without a byte-order mark. */
    public Charset charset() {
        String name = text(Option.ENCODING);
        return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
    }
}
