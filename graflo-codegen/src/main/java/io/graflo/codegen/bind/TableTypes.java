package io.graflo.codegen.bind;

import com.palantir.javapoet.ClassName;
import io.graflo.codegen.bind.TableType.Holder;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises tables in signatures. Generated records and Spark's classes are known by their names alone. */
final class TableTypes {
    private static final String SPARK = "org.apache.spark.sql";

    private final JavaSymbols symbols;
    private final String packageName;
    private final Map<String, RowType.Generated> generated = new TreeMap<>();

    TableTypes(ManifestModel manifest, JavaSymbols symbols) {
        this.symbols = symbols;
        this.packageName = symbols.options().packageOf(manifest.file());
        manifest.datasets().stream()
                .flatMap(dataset -> dataset.tables().stream())
                .map(table -> RowType.Generated.of(table.output()))
                .filter(Objects::nonNull)
                .forEach(row -> generated.putIfAbsent(row.simpleName(), row));
    }

    /** A type against which there is no {@link #obstacle}, as a table. */
    TableType of(JavaType type) {
        Holder holder = Objects.requireNonNull(holder(type));
        return new TableType(
                holder,
                holder == Holder.LIST || holder == Holder.STREAM
                        ? row(type.arguments().get(0))
                        : null);
    }

    /** Why no table can be passed, or returned, as that type; or null if one can. */
    @Nullable
    String obstacle(JavaType type, boolean passed) {
        Holder holder = holder(type);
        if (type.missing() != null) {
            return type.notFound();
        } else if (holder == null || (holder == Holder.SESSION && !passed)) {
            return type + " is not a Stream, a List or Spark's Dataset<Row>";
        } else if (holder == Holder.SESSION) {
            return null;
        } else if (type.arguments().isEmpty()) {
            return type + " does not say what its rows are";
        }
        JavaType row = type.arguments().get(0);
        if (holder == Holder.FRAME) {
            return row.raw().equals(ClassName.get(SPARK, "Row")) ? null : "Spark's Dataset must hold Row, not " + row;
        }
        return rowObstacle(row, passed);
    }

    private static @Nullable Holder holder(JavaType type) {
        if (type.is(List.class) || type.is(Stream.class)) {
            return type.is(List.class) ? Holder.LIST : Holder.STREAM;
        } else if (type.raw().equals(ClassName.get(SPARK, "Dataset"))) {
            return Holder.FRAME;
        }
        return type.raw().equals(ClassName.get(SPARK, "SparkSession")) ? Holder.SESSION : null;
    }

    /** The name of a class that does not exist yet, or only as an earlier build left it; else null. */
    private @Nullable String unwritten(JavaType type) {
        ClassName name = type.declaration() == null
                ? ClassName.OBJECT
                : type.requireClass().name();
        boolean stale = name.packageName().equals(packageName) && generated.containsKey(name.simpleName());
        return stale ? name.simpleName() : type.missing();
    }

    private RowType row(JavaType type) {
        String name = unwritten(type);
        if (name != null) {
            return Objects.requireNonNull(generated.get(name));
        }
        return type.isA(Map.class)
                ? new RowType.Maps(type.name())
                : new RowType.Own(type.requireClass(), symbols.accessors(type.requireClass()));
    }

    private @Nullable String rowObstacle(JavaType type, boolean passed) {
        String name = unwritten(type);
        if (name != null) {
            String near = MessageText.nearOrAll(name, generated.keySet(), "the generated records are");
            return generated.containsKey(name)
                    ? null
                    : "class " + name + " cannot be found; "
                            + (near != null
                                    ? near
                                    : "a dataset gets a record if it declares up to " + RowType.Generated.MAX_COLUMNS
                                            + " columns");
        } else if (type.key() != null) {
            boolean fits = type.key().is(String.class)
                    && (!passed
                            || (type.is(Map.class)
                                    && !type.erased()
                                    && type.requireItem().is(Object.class)));
            return fits ? null : "a row is a Map<String, Object>, never " + type;
        } else if (!type.isOf(JavaClass.Category.RECORD)) {
            return "a row is a record or a Map<String, Object>, never " + type;
        }
        String obstacle = recordObstacle(type.requireClass());
        return obstacle != null ? obstacle : componentObstacle(type.requireClass(), passed);
    }

    /** Why generated code cannot use the record class, or null if it can. */
    @Nullable
    String recordObstacle(JavaClass type) {
        String fault = type.typeParameters() > 0
                ? "is generic"
                : symbols.accessors(type).isEmpty() ? "has no components" : type.barrier();
        return fault == null ? null : "record " + type.name().simpleName() + " " + fault;
    }

    private @Nullable String componentObstacle(JavaClass type, boolean passed) {
        Set<String> names = new HashSet<>();
        for (JavaAccessor component : symbols.accessors(type)) {
            String obstacle = passed ? ArgumentConversion.obstacle(component.type()) : null;
            ArgumentConversion form = ArgumentConversion.of(component.type().leaf());
            if (obstacle == null
                    && (columnType(component.type()) == null || (passed && form == ArgumentConversion.INSTANCE))) {
                obstacle = "no column holds " + component.type();
            } else if (!names.add(RowType.Own.column(component))) {
                obstacle = "another component has that name";
            }
            if (obstacle != null) {
                return "component '" + RowType.Own.column(component) + "' of "
                        + type.name().simpleName() + " is no column: " + obstacle;
            }
        }
        return null;
    }

    /** The columns that a returned record gives. */
    static List<Property> columns(RowType.Own row) {
        List<Property> columns = new ArrayList<>();
        for (JavaAccessor component : row.components()) {
            PropertyType type = Objects.requireNonNull(columnType(component.type()));
            PropertyType item = type == PropertyType.LIST
                    ? columnType(present(component.type()).requireItem())
                    : null;
            columns.add(new Property(RowType.Own.column(component), type, item, null));
        }
        return List.copyOf(columns);
    }

    /** The type of the column that holds such values, or null if there is none. */
    static @Nullable PropertyType columnType(JavaType declared) {
        JavaType type = present(declared);
        ArgumentConversion form = ArgumentConversion.of(type);
        if (type.missing() != null) {
            return null;
        } else if (type.item() != null) {
            PropertyType item = columnType(type.item());
            boolean plain = type.key() == null && item != PropertyType.ANY && item != PropertyType.LIST;
            return item == null ? null : plain ? PropertyType.LIST : PropertyType.ANY;
        } else if (form == ArgumentConversion.INSTANCE) {
            return Stream.of(LocalDateTime.class, OffsetDateTime.class, ZonedDateTime.class)
                            .anyMatch(type::is)
                    ? PropertyType.DATETIME
                    : null;
        }
        return form == ArgumentConversion.DOUBLE ? PropertyType.DOUBLE : form.like();
    }

    private static JavaType present(JavaType type) {
        return type.is(Optional.class) ? type.requireItem() : type;
    }
}
