import java.nio.file.Files
import java.util.concurrent.TimeUnit

/** The copy of a project that a verify.groovy edits and builds again. */
class Project {
    final File directory
    final File mavenHome
    final File repository
    final File settings

    Project(File directory, File mavenHome, File repository, File settings) {
        this.directory = directory
        this.mavenHome = mavenHome
        this.repository = repository
        this.settings = settings
    }

    File file(String path) {
        new File(directory, path)
    }

    String read(String path) {
        file(path).getText('UTF-8').normalize()
    }

    void write(String path, String text) {
        file(path).parentFile.mkdirs()
        file(path).setText(text, 'UTF-8')
    }

    void edit(String path, String from, String to) {
        assert read(path).contains(from)
        write(path, read(path).replace(from, to))
    }

    /** The modification time of each file under a folder, by its path in that folder. */
    Map<String, Object> times(String path) {
        each(path) { Files.getLastModifiedTime(it.toPath()) }
    }

    /** The bytes of each file under a folder, a character for each. */
    Map<String, Object> contents(String path) {
        each(path) { it.getText('ISO-8859-1') }
    }

    /** A copy of the project in a folder of its own. */
    Project copy(String path) {
        def copy = new Project(file(path), mavenHome, repository, settings)
        contents('.').findAll { name, text -> !(name =~ '(^|/)target/') }.each { name, text ->
            copy.file(name).parentFile.mkdirs()
            copy.file(name).setText(text, 'ISO-8859-1')
        }
        copy
    }

    /** The log of a build that must pass. The option `jvm` gives Maven's own JVM more options. */
    String build(Map options = [:], String... arguments) {
        maven(true, options, arguments)
    }

    /** The log of a build that must fail, and do so without a stack trace. */
    String fail(Map options = [:], String... arguments) {
        def log = maven(false, options, arguments)
        assert !log.contains('\tat ')
        log
    }

    private String maven(boolean passes, Map options, String... arguments) {
        def command = [new File(mavenHome, File.separator == '/' ? 'bin/mvn' : 'bin/mvn.cmd').path,
                '-B', '-ntp', '-s', settings.path, '-Dmaven.repo.local=' + repository, *arguments]
        def builder = new ProcessBuilder(command).directory(directory).redirectErrorStream(true).redirectOutput(file('last.log'))
        builder.environment().JAVA_HOME = System.getProperty('java.home')
        builder.environment().MAVEN_OPTS = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ' + (options.jvm ?: '')
        def process = builder.start()
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
            process.destroyForcibly()
            throw new AssertionError("mvn ${arguments.join(' ')} did not end")
        }
        def log = read('last.log')
        assert (process.exitValue() == 0) == passes : "mvn ${arguments.join(' ')}\n$log"
        log
    }

    private Map<String, Object> each(String path, Closure value) {
        def root = file(path).toPath()
        def found = new TreeMap()
        if (Files.exists(root)) {
            root.toFile().eachFileRecurse(groovy.io.FileType.FILES) {
                found[root.relativize(it.toPath()).toString().replace(File.separator, '/')] = value(it)
            }
        }
        found
    }
}
