package io.graflo.runtime.function;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Restricts how a parameter gets its value. Without it, both {@code input} and {@code params} can fill one. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Passed {
    /** The one way. */
    By value();

    /** A way to pass a value. */
    enum By {
        /** From {@code input} only. */
        POSITION,
        /** From {@code params} only. */
        NAME,
        /** A map of every entry of {@code params} that no other parameter takes. */
        OTHER_NAMES
    }
}
