package io.graflo.files.api;

import io.graflo.runtime.binding.Connector;
import io.graflo.testing.MockApi;
import io.graflo.testing.SourceContract;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

class ApiSourceTest extends SourceContract {
    private MockApi api;

    @BeforeEach
    void start() throws IOException {
        api = new MockApi();
        environment.put("GRAFLO_SHOP_API_URL", api.url());
        environment.put("GRAFLO_SHOP_API_AUTH_TYPE", "none");
    }

    @AfterEach
    void stop() {
        api.close();
    }

    @Override
    protected Connector connector() {
        return ApiWorkspace.connector("changes");
    }

    @Override
    protected void publish(List<Item> items) {
        api.answer(call -> call.reply(
                200,
                items.stream()
                        .filter(item -> item.id() > call.number("since"))
                        .skip(call.number("offset"))
                        .limit(call.number("limit"))
                        .map(item -> "{'id': " + item.id() + ", 'name': '" + item.name() + "'}")
                        .toList()
                        .toString()));
    }

    @Override
    protected boolean hasCheckpoints() {
        return true;
    }
}
