package io.graflo.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The installed MariaDB, run on loopback in a temporary folder. All tests of a JVM share it, and it ends with them. */
public final class MariaDbServer {
    private static final int START_SECONDS = 60;

    private final Path folder;
    private final int port;
    private final Process process;
    private int databases;

    private static final class Shared {
        static final Optional<MariaDbServer> SERVER = Stream.of("/usr/sbin", "/usr/local/bin", "/opt/homebrew/bin")
                .map(programs -> Path.of(programs, "mariadbd"))
                .filter(Files::isExecutable)
                .findFirst()
                .map(MariaDbServer::new);
    }

    /** The server, whose zone is not UTC. Where MariaDB is not installed, the test that asks is skipped. */
    public static MariaDbServer shared() {
        assumeTrue(Shared.SERVER.isPresent(), "MariaDB is not installed");
        return Shared.SERVER.get();
    }

    private MariaDbServer(Path program) {
        try {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            folder = Files.createTempDirectory("graflo-mariadb");
            Process install = start("mariadb-install-db", "--skip-test-db", "--auth-root-authentication-method=normal");
            if (install.onExit().join().exitValue() != 0) {
                throw new IOException(Files.readString(folder.resolve("log")));
            }
            process = start(
                    program.toString(),
                    "--bind-address=127.0.0.1",
                    "--port=" + port,
                    "--socket=" + folder.resolve("socket"),
                    "--default-time-zone=+05:30",
                    "--character-set-server=utf8mb4");
            Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
            awaitStart();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process start(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program,
                "--no-defaults",
                "--datadir=" + folder.resolve("data"),
                "--user=" + System.getProperty("user.name"),
                "--innodb-log-file-size=8M"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private void awaitStart() throws IOException {
        for (int tenths = 0; process.isAlive() && tenths < 10 * START_SECONDS; tenths++) {
            try {
                DriverManager.getConnection(url("")).close();
                return;
            } catch (SQLException notYet) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            }
        }
        throw new IOException("MariaDB did not start: " + Files.readString(folder.resolve("log")));
    }

    /** The JDBC address of a new, empty database. */
    public synchronized String newDatabase() {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(url(""));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return url(name);
    }

    private String url(String database) {
        return "jdbc:mariadb://127.0.0.1:" + port + "/" + database + "?user=root";
    }

    private void remove() {
        process.destroyForcibly().onExit().join();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
