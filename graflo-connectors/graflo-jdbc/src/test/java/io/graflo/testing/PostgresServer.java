package io.graflo.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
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
import java.util.stream.Stream;

/** The installed PostgreSQL, run on loopback in a temporary folder. All tests of a JVM share it, and it ends with them. */
public final class PostgresServer {
    /** The only role that is asked for a password. A test creates it. */
    public static final String GUARDED_ROLE = "guarded";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final Path programs;
    private final Path folder;
    private final int port;
    private int databases;

    private static final class Shared {
        static final Optional<PostgresServer> SERVER = programs().map(PostgresServer::new);
    }

    /** The server. Where PostgreSQL is not installed, the test that asks is skipped. */
    public static PostgresServer shared() {
        assumeTrue(Shared.SERVER.isPresent(), "PostgreSQL is not installed");
        return Shared.SERVER.get();
    }

    private static Optional<Path> programs() {
        try {
            Path programs = Path.of(run(List.of("pg_config", "--bindir")).strip());
            if (Files.isExecutable(programs.resolve("initdb"))) {
                return Optional.of(programs);
            }
        } catch (UncheckedIOException noPgConfig) {
            // The same as a client without its server.
        }
        System.err.println("Skipping the PostgreSQL tests: 'pg_config --bindir' leads to no initdb.");
        return Optional.empty();
    }

    private PostgresServer(Path programs) {
        this.programs = programs;
        try {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            folder = Files.createTempDirectory("graflo-postgres");
            if (ROOT) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
            }
            program("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--locale=C", "--no-sync");
            Files.writeString(folder.resolve("data/postgresql.auto.conf"), """
                    listen_addresses = '127.0.0.1'
                    unix_socket_directories = ''
                    fsync = off
                    port =\s""" + port + "\n");
            Files.writeString(
                    folder.resolve("data/pg_hba.conf"),
                    "host all " + GUARDED_ROLE + " 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }

    /** The JDBC address of a new, empty database. It ends with {@code ?user=postgres}, who needs no password. */
    public synchronized String newDatabase() {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return url(name);
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=postgres";
    }

    /** Ends the server as a crash would. The test must {@link #start} it again. */
    public void crash() {
        program("pg_ctl", "-w", "-m", "immediate", "stop");
    }

    /** Starts it, and waits until it takes connections. */
    public void start() {
        program("pg_ctl", "-w", "-l", folder.resolve("log").toString(), "start");
    }

    private void remove() {
        crash();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void program(String name, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.addAll(List.of(
                programs.resolve(name).toString(), "-D", folder.resolve("data").toString()));
        command.addAll(List.of(arguments));
        run(command);
    }

    private static String run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(command + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
