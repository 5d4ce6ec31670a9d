package io.graflo.cli;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Says whether SIGTERM or SIGINT has come. It listens from the first time that it is asked, so they kill a run that follows
 * no stream, as does the same signal a second time.
 *
 * <p>A shutdown hook would race with those that close databases, and could not give the exit status. {@code
 * sun.misc.Signal} is exported for this use, but only reflection reaches it without a warning.
 */
final class EndSignals implements BooleanSupplier, AutoCloseable {
    private final Map<Object, Object> replaced = new HashMap<>();
    private boolean listening;
    private boolean received;

    @Override
    public synchronized boolean getAsBoolean() {
        if (!listening) {
            listening = true;
            listen();
        }
        return received;
    }

    private void listen() {
        try {
            MethodHandle receive =
                    MethodHandles.lookup().bind(this, "receive", MethodType.methodType(void.class, Object.class));
            Method handle = handle();
            Object handler = MethodHandleProxies.asInterfaceInstance(handle.getParameterTypes()[1], receive);
            for (String name : List.of("TERM", "INT")) {
                Object signal =
                        handle.getDeclaringClass().getConstructor(String.class).newInstance(name);
                replaced.put(signal, handle.invoke(null, signal, handler));
            }
        } catch (ReflectiveOperationException unsupported) {
            // As under -Xrs, or without the module jdk.unsupported. A signal then kills the run, and the next goes on
            // from the last commit.
        }
    }

    private static Method handle() throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        return signal.getMethod("handle", signal, Class.forName("sun.misc.SignalHandler"));
    }

    synchronized void receive(Object signal) {
        received = true;
        // The other one stays, since Maven answers Ctrl-C by also sending SIGTERM.
        giveBack(signal);
    }

    @Override
    public synchronized void close() {
        replaced.keySet().forEach(this::giveBack);
    }

    private void giveBack(Object signal) {
        try {
            handle().invoke(null, signal, replaced.get(signal));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the same call worked before", e);
        }
    }
}
