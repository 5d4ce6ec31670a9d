package io.graflo.runtime.schema;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/** The type of a property. {@link #ANY} is that of a property declared without one. */
public enum PropertyType {
    ANY(Object.class),
    INT(Long.class),
    UINT(Long.class),
    FLOAT(Double.class),
    DOUBLE(Double.class),
    DECIMAL(BigDecimal.class),
    BOOL(Boolean.class),
    STRING(String.class),
    DATE(LocalDate.class),
    DATETIME(Instant.class),
    UUID(java.util.UUID.class),
    LIST(List.class);

    private final Class<?> javaType;

    PropertyType(Class<?> javaType) {
        this.javaType = javaType;
    }

    /** The class of this type's values. */
    public Class<?> javaType() {
        return javaType;
    }
}
