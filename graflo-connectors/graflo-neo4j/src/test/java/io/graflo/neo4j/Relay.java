package io.graflo.neo4j;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Passes connections on loopback to the test's server, so that it can go away without the time of a restart. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener;
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private volatile boolean down;

    Relay(int serverPort) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        listener = new ServerSocket(0, 0, loopback);
        inBackground(listener, () -> {
            while (!listener.isClosed()) {
                Socket client = listener.accept();
                if (down) {
                    client.close();
                } else {
                    Socket server = new Socket(loopback, serverPort);
                    pass(client, server);
                    pass(server, client);
                }
            }
        });
    }

    private void pass(Socket from, Socket to) throws IOException {
        sockets.add(from);
        to.setTcpNoDelay(true);
        inBackground(to, () -> from.getInputStream().transferTo(to.getOutputStream()));
    }

    private interface Task {
        void run() throws IOException;
    }

    private static void inBackground(Closeable closedAfter, Task task) {
        Thread thread = new Thread(() -> {
            try (closedAfter) {
                task.run();
            } catch (IOException closed) {
                // That is how every one of these tasks ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Sets whether new connections are closed at once. */
    void down(boolean down) {
        this.down = down;
    }

    /** Ends the connections that are open. */
    void cut() {
        try {
            for (Socket socket = sockets.poll(); socket != null; socket = sockets.poll()) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
