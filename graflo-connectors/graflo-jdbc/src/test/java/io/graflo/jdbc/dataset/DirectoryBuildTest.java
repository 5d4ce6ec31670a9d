package io.graflo.jdbc.dataset;

import io.graflo.spi.file.Folders;
import io.graflo.testing.BuildContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
}
