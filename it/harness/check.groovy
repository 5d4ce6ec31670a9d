// Runs after the build of each project in examples and builds.
//
// expected-output.txt  must stand in the build's log, as whole lines in a row; `...` is any text within a line.
// verify.groovy        is run with `log`, the build's log, and `project`, which can edit files and build again.
import java.util.regex.Pattern

// The invoker gives this script's folder, by way of the project's: NAME/../../../../harness.
basedir = new File(basedir.path - ~'([/\\\\][.][.])+[/\\\\]harness$')

def shell = new GroovyShell(getClass().classLoader, binding)
def type = shell.classLoader.parseClass(new File(harness, 'Project.groovy'))
def settings = new File(basedir, '../../interpolated-settings.xml')
project = type.newInstance(basedir, new File(mavenHome), localRepositoryPath, settings)
log = project.read('build.log')

def expected = project.file('expected-output.txt')
def script = project.file('verify.groovy')
assert expected.exists() || script.exists() : 'nothing checks this project'
if (expected.exists()) {
    def text = project.read(expected.name).stripTrailing()
    def pattern = text.split(/\.\.\./, -1).collect { Pattern.quote(it) }.join('.*')
    assert Pattern.compile("^$pattern\$", Pattern.MULTILINE).matcher(log).find() : "the log lacks:\n$text"
}
if (basedir.parentFile.name == 'examples') {
    assert !log.contains('GraFlo manifests:') : 'an example has a warning'
}
if (script.exists()) {
    shell.evaluate(script.getText('UTF-8'), 'verify.groovy')
}
true
