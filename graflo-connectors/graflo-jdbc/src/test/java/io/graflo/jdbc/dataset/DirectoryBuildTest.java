package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.spi.file.Folders;
import io.graflo.testing.BuildContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DirectoryBuildTest extends BuildContract {
    @Override
    protected String emptyTarget() {
        return "lake";
    }

    @Override
    protected List<String> quarantine(String table) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path file : Folders.list(folder.resolve("lake/" + table + ".quarantine"))) {
            lines.addAll(Files.readAllLines(file));
        }
        return lines;
    }

    @Override
    protected void editState(String from, String to) throws IOException {
        Path state = folder.resolve("lake/.graflo/id-replaced/state.json");
        Files.writeString(state, Files.readString(state).replace(from, to));
    }

    @Test
    void declaredColumnsFindTheHeaderInAnyCaseAndAFileWithoutThemReplacesNothing() throws IOException {
        buildCsv("named", "ID;Name;amt", "1;al;1,50", "2;;2,00");
        assertThat(rows("named")).containsExactly("1|al|1,50", "2|null|2,00");

        assertThat(buildCsv("named", "a,b", "1,2").outcomes().get(0).reason())
                .contains("a.csv: it has none of the declared columns 'id', 'name', 'amt'");
        Files.delete(folder.resolve("in/a.csv"));
        input("{'a':1}");
        assertThat(failure("named")).contains("no row has any of the declared columns");
        assertThat(rows("named")).hasSize(2);
    }
}
