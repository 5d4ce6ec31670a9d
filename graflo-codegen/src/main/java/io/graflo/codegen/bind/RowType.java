package io.graflo.codegen.bind;

import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a user's method sees the rows of a table. */
public sealed interface RowType {
    /** As maps, whose type generated code writes as {@code name}. */
    record Maps(TypeName name) implements RowType {}

    /** As the record that is generated for the declared columns of that table. */
    record Generated(Output table) implements RowType {
        /** A constructor has 254 parameter slots. */
        static final int MAX_COLUMNS = 254;

        /** The record of a table as the manifest describes it, or null if it gets none. */
        public static @Nullable Generated of(Output table) {
            int width = table.columns().declared().size();
            return table.columns().kind() == Columns.Kind.DECLARED && width <= MAX_COLUMNS
                    ? new Generated(table)
                    : null;
        }

        /** Users write this name before the class exists, so it depends on nothing but the table's. */
        public String simpleName() {
            return JavaNames.type(table.name()) + "Row";
        }
    }

    /** As the user's own record. */
    record Own(JavaClass type, List<JavaAccessor> components) implements RowType {
        /** The name of the column that the component is stored in. */
        public static String column(JavaAccessor component) {
            return Objects.requireNonNullElse(component.alias(), component.property());
        }

        /** The name of the column that the component is read from, if there is none of that first name. */
        public static String otherColumn(JavaAccessor component) {
            return Objects.requireNonNullElse(component.alias(), NameMapping.snake(component.property()));
        }
    }
}
