def outputs = ['named-module/target/generated-sources/graflo', 'latin/target/generated-sources/graflo',
        'latin/target/generated-test-sources/graflo']

// A named module that requires only the runtime compiles under every lint. A fitting runtime is not mentioned.
assert project.file('named-module/target/classes/module-info.class').exists()
assert !log.contains('does not go with') && !log.contains('GraFlo manifests')

// Text outside ASCII survives Latin-1 sources. Functions come from a sibling, the main sources and the tests.
def runtime = new File(localRepositoryPath, "io/graflo/graflo-runtime/$grafloVersion/graflo-runtime-${grafloVersion}.jar")
def classPath = ['latin/target/classes', 'latin/target/test-classes', 'functions/target/classes'].collect { project.file(it) }
new URLClassLoader((classPath + runtime)*.toURI()*.toURL() as URL[], ClassLoader.platformClassLoader).withCloseable { loader ->
    def view = { name, record -> loader.loadClass("com.acme_works.${name}.RowsResource").INSTANCE.transform(record, { assert false : it }) }
    assert view('words', ['gr\u00f6\u00dfe': 'x']) == ['gr\u00f6\u00dfe': 'x\u00e9\u6771']
    assert view('samples', [a: 'x']) == [a: 'test:xx']
}
assert !project.file('latin/target/classes/com/acme_works/samples').exists()

// The bytes are the same in a path with spaces, on several threads, and in another locale, time zone and charset.
def copy = project.copy('../reactor in another place')
def elsewhere = '-Duser.language=tr -Duser.country=TR -Duser.timezone=Pacific/Kiritimati -Dfile.encoding=ISO-8859-9'
assert !copy.build('-T3', 'test-compile', jvm: elsewhere).contains('thread-safe')
outputs.each {
    assert !project.contents(it).isEmpty()
    assert copy.contents(it) == project.contents(it)
}

// Skipping reads no manifest, and earlier sources stay a source root.
project.write('latin/src/main/graflo/broken.yaml', '{')
project.write('latin/src/test/graflo/broken.yaml', '{')
project.file('latin/target/classes').deleteDir()
assert project.build('test-compile', '-pl', 'latin', '-am', '-Dgraflo.skip').count('[INFO] Skipped') == 2
assert project.file('latin/target/classes/com/acme_works/words/RowsResource.class').exists()

log = project.build('-f', 'named-module', 'graflo:validate', 'graflo:report', 'graflo:help', '-Ddetail')
assert log.contains('Checked 1 manifest')
assert log =~ /Report: file:.*graflo-report.INDEX.html/
assert project.read('named-module/target/graflo-report/INDEX.html') =~ /(?s)<html.*since/
assert ['generate', 'generate-test', 'validate', 'report', 'run', 'help'].every { log.contains("graflo:$it\n") }
assert log.contains('Whether a warning fails the build.')
