package io.graflo.jdbc.dataset;

import java.util.List;

class SharedH2Test extends SharedDatabaseContract {
    private int databases;

    @Override
    protected String emptyTarget() {
        return "jdbc:h2:" + folder.resolve("db" + ++databases);
    }

    @Override
    String respelled() {
        return "jdbc:h2:file:" + folder.resolve("in/../db1");
    }

    @Override
    String inSchema(String schema) {
        return target + ";SCHEMA=" + schema + ";SCHEMA_SEARCH_PATH=public";
    }

    @Override
    List<String> comments() {
        return select("SELECT t.remarks, c.remarks FROM information_schema.tables t JOIN information_schema.columns c"
                + " ON c.table_name = t.table_name WHERE t.table_name = 'DESCRIBED'");
    }

    @Override
    String moodType() {
        return "CREATE DOMAIN mood AS ENUM ('glad')";
    }
}
