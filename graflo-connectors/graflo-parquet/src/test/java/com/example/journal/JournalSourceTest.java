package com.example.journal;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.testing.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

class JournalSourceTest extends SourceContract {
    @Override
    protected Connector connector() {
        return new Connector("log", List.of(), new Origin.Directory("visits.journal", null), null);
    }

    @Override
    protected void publish(List<Item> items) throws IOException {
        List<String> lines =
                items.stream().map(item -> item.id() + " " + item.name()).toList();
        Files.write(folder.resolve("visits.journal"), lines);
    }

    @Override
    protected boolean hasCheckpoints() {
        return true;
    }
}
