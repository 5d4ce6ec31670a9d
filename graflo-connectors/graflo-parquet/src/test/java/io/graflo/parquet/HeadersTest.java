package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The header and the separator are found where the manifest names no field. A slash stands for a line break. */
class HeadersTest extends Workspace {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            id;name;amt/1;al;1,50/2;bo;2,00                  # id name amt       # 2
            Sales/id;name;amt/1;al;1,50/2;bo;2,00            # id name amt       # 2
            Sales, by id/id;name;amt/1;al;1,50/2;bo;2,00     # id name amt       # 2
            Sales, by id/id,name,amt/1,al,1.50/2,bo,2.00     # id name amt       # 2
            Sales/land,2019,2020/fr,1,2                      # land 2019 2020    # 1
            id,tags/1,a;b;c/2,d;e;f                          # id tags           # 2
            id;name/1;/2;                                    # id name           # 2
            id,name/x/y,bo/z,cy                              # id name           # 3
            ,name/0,al/1,bo                                  # column_1 name     # 2
            name/al/bo                                       # name              # 2
            """)
    void findsTheHeader(String file, String columns, int rows) throws IOException {
        write("in/a.csv", file.split("/"));

        run(0, "build plain");

        assertThat(Duck.columns(table("plain")))
                .map(column -> column.substring(0, column.indexOf(' ')))
                .containsExactly(columns.split(" "));
        assertThat(rows("plain")).hasSize(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            name;price, EUR/al;1,50/bo;2,00     # cannot tell whether ',' or ';' separates the cells
            amt/1,50/2,00                       # cannot tell which line is the header
            name,city/Li, Al,Rome/Wu, Bo,Oslo   # cannot tell which line is the header
            """)
    void stopsWhereItWouldHaveToGuess(String file, String cause) throws IOException {
        write("in/a.csv", file.split("/"));

        assertThat(run(1, "build plain")).contains("a.csv: " + cause);
    }
}
