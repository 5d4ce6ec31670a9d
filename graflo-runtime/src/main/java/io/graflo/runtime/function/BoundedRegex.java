package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.Values;
import java.io.Serial;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a manifest's regular expression on data, so that no value can hang a run or overflow its stack. */
final class BoundedRegex {
    private static final Invalid TOO_COSTLY = new Invalid("the pattern backtracks too much on this text;"
            + " anchor it, or make its repetitions possessive, as in [a-z]++");
    private static final Invalid BAD_GROUP = new Invalid("the pattern has no such group");

    private BoundedRegex() {}

    static @Nullable Object extract(String text, Pattern pattern, @Nullable Object group) {
        Matcher matcher = pattern.matcher(new Metered(text));
        Object wanted = group == null ? (Object) (long) Math.min(matcher.groupCount(), 1) : Values.normalize(group);
        try {
            if (wanted instanceof Long number && number >= 0 && number <= matcher.groupCount()) {
                return matcher.find() ? matcher.group(number.intValue()) : null;
            }
            if (wanted instanceof String name) {
                return matcher.find() ? matcher.group(name) : null;
            }
            return BAD_GROUP;
        } catch (Exhausted | StackOverflowError e) {
            return TOO_COSTLY;
        } catch (IllegalArgumentException e) {
            return BAD_GROUP;
        }
    }

    static Object replace(String text, Pattern pattern, String replacement) {
        try {
            return pattern.matcher(new Metered(text)).replaceAll(replacement);
        } catch (Exhausted | StackOverflowError e) {
            return TOO_COSTLY;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return new Invalid("bad replacement: " + e.getMessage() + "; write \\$ for a dollar sign");
        }
    }

    /** Text that allows a number of reads linear in its length. */
    private static final class Metered implements CharSequence {
        private final String text;
        private long readsLeft;

        Metered(String text) {
            this.text = text;
            this.readsLeft = 10_000_000 + 1000L * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--readsLeft < 0) {
                throw new Exhausted();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** The only way to leave a running matcher. */
    private static final class Exhausted extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }
}
