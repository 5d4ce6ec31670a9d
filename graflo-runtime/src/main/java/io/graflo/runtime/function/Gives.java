package io.graflo.runtime.function;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The kinds that a function with result type {@code Object} returns when it succeeds. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Gives {
    /** The possible kinds. */
    Kind[] value();

    /** The length of a list result, if it is always the same. */
    int items() default -1;
}
