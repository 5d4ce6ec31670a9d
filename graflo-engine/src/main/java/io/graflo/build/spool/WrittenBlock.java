package io.graflo.build.spool;

import io.graflo.spi.ColumnProfile;
import java.io.Serializable;
import java.util.List;

/**
 * A block, with what was learned in writing it.
 *
 * @param rows how many rows it has, without marks and those set aside
 * @param fields in the order in which they first came
 * @param leftOut the fields that have no column
 * @param offered the columns that rows had which were set aside
 */
public record WrittenBlock(SpoolBlock block, int rows, List<Field> fields, List<String> leftOut, List<String> offered) {
    /**
     * One field of the rows.
     *
     * @param values how many of the rows have a value in it
     */
    public record Field(String name, String column, ColumnProfile profile, long values) implements Serializable {
        /** This field in these rows and those of the other. */
        public Field and(Field other) {
            return new Field(name, column, profile.and(other.profile), values + other.values);
        }
    }
}
