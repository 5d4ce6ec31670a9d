import java.nio.file.FileSystems
import java.nio.file.Files

assert log.contains('Tests run: 2, Failures: 0')

def run = { int status, String target ->
    def process = new ProcessBuilder(System.getProperty('java.home') + '/bin/java', '-XX:TieredStopAtLevel=1', '-jar',
            'target/shop.jar', 'ingest', '--to', target, '--summary', 'target/last-run.json')
            .directory(project.directory).redirectErrorStream(true).start()
    def output = process.inputStream.getText('UTF-8')
    assert process.waitFor() == status : output
    output
}
assert run(0, 'jdbc:h2:./target/graph') =~ /edge customer -\[placed]-> order +2 +2/
assert project.file('target/last-run.json').exists()

// Without the transformer, one module's service file takes the place of another's.
def lose = { String service ->
    FileSystems.newFileSystem(project.file('target/shop.jar').toPath()).withCloseable {
        Files.writeString(it.getPath('META-INF/services', service), '')
    }
}
lose('java.sql.Driver')
assert run(1, 'jdbc:h2:./target/graph').contains('ServicesResourceTransformer')
lose('io.graflo.spi.GraphStoreProvider')
assert run(1, 'jdbc:h2:./target/graph').contains('graflo-jdbc, which is there but has lost its files in META-INF/services')
