package io.graflo.files.directory;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a manifest that gives a property a type which its stored values do not have, as a database does. */
final class PropertyTypeGuard {
    private PropertyTypeGuard() {}

    /** Reads the chunks of a type if the manifest has changed the type of any of its properties. */
    static void check(Path root, TypeName type, List<Property> properties, SchemaFileReader before, List<Path> chunks) {
        List<Property> changed = properties.stream()
                .filter(property -> property.type() != PropertyType.ANY && !before.mayHaveHad(type, property))
                .toList();
        for (Path chunk : changed.isEmpty() ? List.<Path>of() : chunks) {
            ChunkReader.properties(type, chunk, stored -> {
                for (Property property : changed) {
                    Object value = stored.get(property.name());
                    if (!fits(property, value)) {
                        throw new RunStoppedException("property '" + property.name() + "' of " + type.describe()
                                + " is stored in " + root + " with values such as " + Values.describe(value)
                                + ", but the manifest now makes it " + TypeKey.typeName(property)
                                + "; write the type as it was, or replace what is stored with --mirror");
                    }
                }
            });
        }
    }

    /** Text fits if it is just how the converted value is written, as "200" is for an INT and "007" is not. */
    private static boolean fits(Property property, @Nullable Object value) {
        Object typed = Convert.to(property.type(), property.itemType(), value);
        return typed == null
                || (!(typed instanceof Invalid)
                        && (Json.text(typed).equals(Json.text(value))
                                || (value instanceof String text && text.equals(Convert.toText(typed)))));
    }
}
