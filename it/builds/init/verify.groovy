// In a project, the pom stays as it is, and the output says what it lacks.
def init = "io.graflo:graflo-maven-plugin:${grafloVersion}:init"
assert log.contains('Wrote src/main/graflo/crm.yaml:\n  dataset people [id]')
assert ['graflo-files', 'graflo-parquet', 'graflo-maven-plugin'].every { log.contains("<artifactId>$it</artifactId>") }
assert !project.read('pom.xml').contains('graflo')
project.write('src/main/graflo/crm.yaml', '# mine')
assert project.fail(init, '-Dgraflo.from=data').contains("There is a manifest 'crm' already")
assert project.read('src/main/graflo/crm.yaml') == '# mine'

// The README's two commands, as printed, in a folder that holds only data. A Parquet file needs one more module.
def repository = new File(harness, '../..')
def fresh = project.class.newInstance(project.file('my shop'), project.mavenHome, project.repository, project.settings)
new File(repository, 'docs/guides/first-graph/data').eachFile { fresh.write("data/$it.name", it.getText('UTF-8')) }
fresh.file('data/prices.parquet').bytes =
        new File(repository, 'graflo-connectors/graflo-jdbc/src/test/resources/state-1/lake/prices/part-00000001.parquet').bytes
def commands = new File(repository, 'README.md').readLines('UTF-8').findAll { it.startsWith('mvn ') }.take(2).collect {
    it.replaceFirst(/ +#.*/, '').findAll(/(?:[^ "]|"[^"]*")+/).drop(1)*.replace('"', '') as String[]
}
assert fresh.build(commands[0]).contains('Wrote pom.xml')
assert fresh.read('pom.xml').contains('graflo-parquet') && !fresh.read('pom.xml').contains('graflo-jdbc')
assert fresh.build(commands[1]) =~ /edge orders -\[customer]-> customers +3 +3/

// Under -q, run shows warnings. It starts the toolchain's JVM, and writes the page that --html draws in.
fresh.edit('src/main/graflo/my-shop.yaml', '    vertex_config:\n', '    vertex_config:\n      force_types: {customers: [int]}\n')
def options = []
if (File.separator == '/') {
    ['java', 'javac'].each {
        fresh.write("jdk/bin/$it", "#!/bin/sh\necho toolchain $it\nexec '${System.getProperty('java.home')}/bin/$it' \"\$@\"\n")
        fresh.file("jdk/bin/$it").executable = true
    }
    fresh.write('toolchains.xml', """<toolchains><toolchain><type>jdk</type><provides><vendor>own</vendor></provides>
            <configuration><jdkHome>${fresh.file('jdk').canonicalPath}</jdkHome></configuration></toolchain></toolchains>""")
    fresh.edit('pom.xml', '<plugins>', '''<plugins><plugin><artifactId>maven-toolchains-plugin</artifactId><version>3.2.0</version>
            <executions><execution><goals><goal>toolchain</goal></goals></execution></executions>
            <configuration><toolchains><jdk><vendor>own</vendor></jdk></toolchains></configuration></plugin>''')
    options = ['-t', 'toolchains.xml']
}
log = fresh.build(*options, '-q', 'graflo:run', '-Dgraflo.args=preview orders --limit 1 --html')
assert log.count('warning [ignored-key]') == 1
assert options.isEmpty() || log =~ /(?m)toolchain java$/
assert log.contains('orders[501] -[customer]-> customers[1]')
assert fresh.read('target/graflo-report/my-shop.html').contains('<section id="sample">')
