package io.graflo.parquet.singer;

import io.graflo.parquet.Duck;
import io.graflo.parquet.Workspace;
import io.graflo.parquet.fixtures.tapped.TappedManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** A folder with a tap that prints prepared messages, and notes how it was started. */
@Timeout(120)
abstract class TapWorkspace extends Workspace {
    @BeforeEach
    final void configure() throws IOException {
        manifest = TappedManifest.INSTANCE;
        write("tap.json", "{}");
    }

    /** The tap prints those lines, and then runs a last command. */
    final void tap(String last, String... lines) throws IOException {
        Files.deleteIfExists(folder.resolve("runs"));
        write("messages", lines);
        write("tap.sh", """
                state=none
                while [ $# -gt 0 ]; do
                  case $1 in
                    --discover) cat discovered; exit;;
                    --catalog|--properties) cp $2 given$1;;
                    --state) state=$(cat $2);;
                  esac
                  shift 2
                done
                echo $state >> runs
                cat messages""", last);
    }

    /** The state that each run of the tap got, with ' for ". */
    final List<String> runs() throws IOException {
        return text("runs").lines().toList();
    }

    final String text(String file) throws IOException {
        return Files.readString(folder.resolve(file)).replace('"', '\'');
    }

    final List<String> ids(String table) {
        return Duck.run("SELECT id FROM '" + table(table) + "/**/*.parquet' ORDER BY id");
    }

    static String schema(String stream, String properties) {
        return "{'type':'SCHEMA','stream':'" + stream + "','key_properties':['id'],"
                + "'schema':{'properties':{'id':{'type':'integer'}" + properties + "}}}";
    }

    static String record(String stream, String fields) {
        return "{'type':'RECORD','stream':'" + stream + "','record':{" + fields + "}}";
    }

    static String state(String value) {
        return "{'type':'STATE','value':" + value + "}";
    }
}
