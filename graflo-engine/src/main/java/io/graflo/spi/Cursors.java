package io.graflo.spi;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Makes streams and iterators of cursors, which give null at their end, and cuts items into batches. */
public final class Cursors {
    private Cursors() {}

    /** The stream of what a cursor gives, each item when it is due. The cursor is closed once: at its end, or with the stream. */
    public static <T> Stream<T> stream(Supplier<@Nullable T> next, Runnable close) {
        AtomicBoolean closed = new AtomicBoolean();
        Runnable once = () -> {
            if (!closed.getAndSet(true)) {
                close.run();
            }
        };
        Spliterator<T> items = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super T> each) {
                T item = closed.get() ? null : next.get();
                if (item == null) {
                    once.run();
                    return false;
                }
                each.accept(item);
                return true;
            }
        };
        return StreamSupport.stream(items, false).onClose(once);
    }

    /** The same for a cursor that need not be closed. */
    public static <T> Iterator<T> iterator(Supplier<@Nullable T> next) {
        return stream(next, () -> {}).iterator();
    }

    /** The next so many items, or all that are left. */
    public static <T> List<T> take(Iterator<? extends T> rest, int most) {
        List<T> some = new ArrayList<>();
        while (some.size() < most && rest.hasNext()) {
            some.add(rest.next());
        }
        return some;
    }

    /** The items in batches that are not empty. Closing either stream closes both. */
    public static <T> Stream<List<T>> batches(Stream<T> items, int size) {
        Iterator<T> rest = items.iterator();
        return stream(() -> rest.hasNext() ? take(rest, size) : null, items::close);
    }

    /** Gives such batches of what a source hands to its consumer. */
    public static <T> void inBatches(Consumer<Consumer<T>> source, int size, Consumer<List<T>> each) {
        List<T> some = new ArrayList<>();
        source.accept(item -> {
            if (some.add(item) && some.size() == size) {
                each.accept(List.copyOf(some));
                some.clear();
            }
        });
        if (!some.isEmpty()) {
            each.accept(some);
        }
    }
}
