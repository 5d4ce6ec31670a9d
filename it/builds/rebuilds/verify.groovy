import java.nio.file.Files
import java.nio.file.attribute.FileTime

def out = 'target/generated-sources/graflo'
def shop = 'src/main/graflo/shop.yaml'
def names = 'src/main/java/com/acme/Names.java'
def warning = ~/(?m)^src.main.graflo.people.yaml:5:\d+: warning \[ignored-key\].*\n.*\n.*\^\^\^\^$/
def changed = { before -> project.times(out).findAll { path, time -> before[path] != time }.keySet() }

// Two executions, each with a shop.yaml, share the directory.
def first = project.times(out)
assert first.containsKey('com/acme/graph/shop/Item.java') && first.containsKey('com/acme/second/shop/RowsResource.java')
assert log =~ warning

// With no change nothing is written or compiled, the warning is repeated, and the compiler is not even loaded.
def state = project.times('target/graflo-state')
log = project.build('compile', jvm: '-Xlog:class+load:file=classes.log')
assert project.times(out) == first && project.times('target/graflo-state') == state
assert log.count('Up to date') == 2 && log.contains('Nothing to compile')
assert log =~ warning
assert project.read('classes.log').contains('io.graflo.maven.internal.GenerateMojo')
assert project.read('classes.log').findAll(/ (io.graflo.codegen|org.yaml|com.palantir)\S*/).isEmpty()

// A comment rewrites nothing. A deleted file and an edited one come back.
project.edit(shop, 'schema:', '# The shop.\nschema:')
project.file("$out/com/acme/second/shop/RowsResource.java").delete()
project.write("$out/com/acme/second/shop/ShopManifest.java", 'edited')
project.build('generate-sources')
assert changed(first) == ['com/acme/second/shop/RowsResource.java', 'com/acme/second/shop/ShopManifest.java'] as Set
assert project.read("$out/com/acme/second/shop/ShopManifest.java").contains('INSTANCE')

// A changed signature is noticed. The failure touches no output, and comes again.
def good = project.times(out)
project.edit(names, 'tidy(String text)', 'tidy(String text, int width)')
2.times {
    assert project.fail('generate-sources') =~ /(?m)^src.main.graflo.shop.yaml:\d+:\d+: error .*width/
    assert project.times(out) == good
}
project.edit(names, ', int width', '')

// So is a new class that hides a dependency's.
def shadow = 'src/main/java/org/apache/commons/lang3/StringUtils.java'
project.write(shadow, 'package org.apache.commons.lang3; public class StringUtils {}')
assert project.fail('generate-sources') =~ /error .*'capitalize'/
project.file(shadow).delete()

// Another build of the plugin, then another version of a dependency, makes each execution compile again.
def plugin = new File(localRepositoryPath, "io/graflo/graflo-maven-plugin/$grafloVersion/graflo-maven-plugin-${grafloVersion}.jar")
Files.setLastModifiedTime(plugin.toPath(), FileTime.fromMillis(plugin.lastModified() - 60_000))
assert project.build('generate-sources').count(', 0 changed') == 2
project.edit('pom.xml', '3.18.0', '3.17.0')
assert project.build('generate-sources').count(', 0 changed') == 2

// The sources of a renamed vertex, manifest or package go. Files of others stay.
project.write("$out/com/acme/second/Mine.java", 'package com.acme.second; class Mine {}')
project.edit(shop, 'item', 'article')
project.file('src/main/graflo/people.yaml').renameTo(project.file('src/main/graflo/staff.yaml'))
project.edit('pom.xml', 'com.acme.second', 'com.acme.third')
project.build('compile')
assert project.file('target/classes/com/acme/graph/shop/Article.class').exists()
assert !project.file("$out/com/acme/graph/shop/Item.java").exists()
assert project.file("$out/com/acme/graph").list() as Set == ['shop', 'staff'] as Set
assert project.file("$out/com/acme/second").list() as List == ['Mine.java']
assert project.file("$out/com/acme/third/shop/RowsResource.java").exists()

// So do those of the last manifest, also when its execution has been renamed.
project.file('src/main/graflo').deleteDir()
project.file('src/second').deleteDir()
project.edit('pom.xml', '<id>second</id>', '<id>other</id>')
log = project.build('generate-sources')
assert project.times(out).keySet() == ['com/acme/second/Mine.java'] as Set
assert log.contains("No manifests (*.yaml, *.yml) in ${project.file('src/main/graflo').canonicalPath}")
