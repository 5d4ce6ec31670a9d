// A vertex type whose name ends in Manifest is no choice.
assert log.contains('There are several manifests. Give -Dgraflo.manifest one of: cargo_list, shop ')

// The project is compiled first. Quotes keep spaces, the JVM gets its options, and its output is passed through.
project.file('target').deleteDir()
log = project.build('graflo:run', '-Dgraflo.manifest=shop', "-Dgraflo.jvmArgs=-Xmx64m '-Dshop.title=Tea pot'",
        "-Dgraflo.args=ingest rows=\"my data/good.csv\" --to 'target/my graph' --no-gzip")
assert log =~ /(?m)^Finished in/ && log.contains('Exit status 0')
assert project.contents('target/my graph').values().any { it.contains('"Tea pot"') }

log = project.fail('graflo:run', '-Dgraflo.manifest=cargo-list.yaml', "-Dgraflo.args=ingest 'rows=my data/bad.csv' --to target/cargo")
assert log.contains('Exit status 3: the run finished, but some records failed and were set aside')

project.edit('pom.xml', 'graflo-files', 'graflo-runtime')
log = project.fail('graflo:run')
assert log.contains("graflo:run needs graflo-files ${grafloVersion}. Add this dependency:")
assert log.contains('<artifactId>graflo-files</artifactId>')
