package io.graflo.runtime;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a function's parameter optional. A bare {@code @Default} stands for null. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Default {
    /** The text itself for a {@code String} parameter, and otherwise the value as {@code params} would write it. */
    String[] value() default {};
}
