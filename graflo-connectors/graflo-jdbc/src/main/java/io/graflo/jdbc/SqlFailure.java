package io.graflo.jdbc;

import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Why a database refused a statement.
 *
 * @param state its SQLSTATE, or empty text
 */
public record SqlFailure(String state, String message) {
    /** The failure behind that exception. A batch's own message would quote all its rows. */
    public static SqlFailure of(SQLException e) {
        SQLException reason =
                e instanceof BatchUpdateException && e.getNextException() != null ? e.getNextException() : e;
        return new SqlFailure(Objects.toString(reason.getSQLState(), ""), String.valueOf(reason.getMessage()));
    }

    /** Whether it has one of these states, or is in one of these classes of states. */
    public boolean is(String... states) {
        return Stream.of(states).anyMatch(state::startsWith);
    }

    /** The message's first line. */
    public String headline() {
        return message.lines().findFirst().orElse(state).replaceFirst("^ERROR: |; SQL statement:$", "");
    }

    /** The message on one line, with its details and without the statement. */
    public String explanation() {
        return message.replaceAll("(?s)^ERROR: |; SQL statement:.*", "").replaceAll("\\s*\n\\s*", ". ");
    }
}
