def diagnostics = """
src/main/graflo/sub/names.yml:4:42: error [unknown-function] module 'graflo.text' has no function 'uper'
    4 |       - call: {module: graflo.text, foo: uper, input: [a]}
      |                                          ^^^^
   hint: did you mean 'upper'?
"""

// Every error of every manifest shows once, from the start of a line, and a count follows.
assert log.count(diagnostics) == 1
assert log =~ /(?m)^src.main.graflo.shop.yaml:9:11: error \[unknown-key\]/
assert log.contains('on project bad-manifests: 3 errors')
assert !log.contains('\tat ')

// Not even the good manifest leaves a file.
assert project.times('bad-manifests/target').isEmpty()

assert log.contains("Parameter packageName is 'com.acme.new', which is not a Java name")
assert log.contains("on project no-runtime: Generated code needs graflo-runtime ${grafloVersion}. Add this dependency:")
assert log.contains('on project old-java: Generated code needs Java 17 or newer, but maven.compiler.release is 11.')
assert log.contains("graflo-runtime 0.0.1 does not go with graflo-maven-plugin ${grafloVersion}. Give both the same version:")
assert log.contains("<version>$grafloVersion</version>")
assert log =~ /(?m)^src.main.graflo.people.yaml:5:\d+: warning \[ignored-key\]/
assert log.contains('on project strict: 1 warning, and failOnWarning is set')
assert log.contains("Executions 'default' and 'second' both write target/generated-sources/graflo/com/acme_works/shop/")

// The goal validate finds the same, and files that cannot be read do not hide the others' errors.
project.file('bad-manifests/src/main/graflo/latin.yaml').setText('resources:\n  - name: caf\u00e9s\n', 'ISO-8859-1')
new RandomAccessFile(project.file('bad-manifests/src/main/graflo/huge.yaml'), 'rw').withCloseable { it.setLength(30_000_000) }
def names = 'bad-manifests/src/main/graflo/sub/names.yml'
project.file(names).bytes = project.read(names).getBytes('UTF-16')
log = project.fail('-f', 'bad-manifests', 'graflo:validate', '-Dm2e.version=2')
assert log.contains(diagnostics)
assert log.contains('\nsrc/main/graflo/latin.yaml:2:14: error [invalid-yaml] the file is not valid UTF-8\n')
assert log.contains('\nsrc/main/graflo/huge.yaml:1:1: error [too-large] the file has more than 8,000,000 characters\n')
assert log.contains('on project bad-manifests: 5 errors')
assert project.times('bad-manifests/target').isEmpty()

// For an IDE there are markers too. Outside one, Maven's build context logs them.
assert log.contains("names.yml [4:42]: module 'graflo.text' has no function 'uper'; did you mean 'upper'?")
