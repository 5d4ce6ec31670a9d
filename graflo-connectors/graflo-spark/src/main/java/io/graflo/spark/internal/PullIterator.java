package io.graflo.spark.internal;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An iterator that asks for each item only when it is due. Null ends it. */
public final class PullIterator<T> implements Iterator<T> {
    private final Supplier<@Nullable T> items;
    private @Nullable T next;
    private boolean ended;

    /** Iterates over what the supplier gives. */
    public PullIterator(Supplier<@Nullable T> items) {
        this.items = items;
    }

    @Override
    public boolean hasNext() {
        if (next == null && !ended) {
            next = items.get();
            ended = next == null;
        }
        return !ended;
    }

    @Override
    public T next() {
        T item = hasNext() ? next : null;
        if (item == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return item;
    }
}
