package io.graflo.runtime.function;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The kinds that a parameter of type {@code Object} accepts. The compiler checks constants against them and converts
 * nothing, so the function tests what it is given.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Takes {
    /** The accepted kinds. */
    Kind[] value();
}
