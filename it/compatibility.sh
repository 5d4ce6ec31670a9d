#!/bin/bash
# Builds and runs an outside project on each supported Maven and each given JDK: first against GraFlo installed from
# a clone of this repository's last commit, then against the jars deployed to a file repository.
# Then it follows the README as printed, and the manual's Gradle lines if gradle is on the path.
# All happens in a temporary folder, with a local repository of its own. The first JDK builds GraFlo.
# Usage: it/compatibility.sh JDK_HOME...
set -euo pipefail

mavens=(3.8.9 3.9.16 4.0.0-rc-4)
if [ $# = 0 ]; then
  echo "Usage: it/compatibility.sh JDK_HOME..." >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap '[ $? = 0 ] && rm -rf "$work" || echo "The logs are in $work" >&2' EXIT
options=(-B -ntp "-Dmaven.repo.local=$work/local")
export JAVA_HOME=$1 MAVEN_USER_HOME=$work/wrapper

git clone -q "file://$root" "$work/clone"
cd "$work/clone"
./mvnw "${options[@]}" -pl graflo-maven-plugin -am -Dmaven.test.skip deploy \
  "-DaltDeploymentRepository=files::file://$work/deployed" >"$work/deploy.log" 2>&1
./mvnw "${options[@]}" -pl :graflo-files,:graflo-neo4j -am -Dmaven.test.skip install >"$work/install.log" 2>&1
for artifact in graflo-runtime graflo-codegen graflo-maven-plugin; do
  ls "$work/deployed/io/graflo/$artifact"/*/*-sources.jar "$work/deployed/io/graflo/$artifact"/*/*-javadoc.jar >/dev/null
done
for maven in "${mavens[@]}"; do
  ./mvnw "${options[@]}" -N org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
    "-Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin" "-DoutputDirectory=$work" >>"$work/download.log" 2>&1
  tar -xzf "$work/apache-maven-$maven-bin.tar.gz" -C "$work"
done

failed=0
# Runs a function in a new folder, and reports on it: check LABEL FUNCTION.
check() {
  cd "$(mktemp -d "$work/$2-XXXX")"
  result=passed
  "$2" >build.log 2>&1 || { result="FAILED: $PWD/build.log"; failed=1; }
  printf '%-16s %-35s %s\n' "$2" "$1" "$result"
}
# The first block of that language in a page of the manual.
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{p;/^\`\`\`\$/q}" "$work/clone/$2" | sed '1d;$d'; }
mvn() { JAVA_HOME=$jdk "$work/apache-maven-$maven/bin/mvn" "${options[@]}" "$@"; }
quickstart() { cp -R "$work/clone/it/examples/quickstart/src" .; }

readme_pom() {
  quickstart
  printf '<project xmlns="http://maven.apache.org/POM/4.0.0"><modelVersion>4.0.0</modelVersion>%s\n%s</project>' \
    '<groupId>com.acme</groupId><artifactId>shop</artifactId><version>1</version>' "$(block xml README.md)" >pom.xml
  mvn compile && [ -f target/classes/com/acme/Main.class ]
}
readme_commands() {
  cp -R "$work/clone/docs/guides/first-graph/data" .
  eval "$(block sh README.md)" && [ -f graph/INDEX.json ]
}
gradle_lines() {
  quickstart
  block kotlin docs/other-builds.md >build.gradle.kts
  gradle --no-daemon -g "$work/gradle" "-Dmaven.repo.local=$work/local" build && [ -f build/classes/java/main/com/acme/Main.class ]
}

for maven in "${mavens[@]}"; do
  for jdk in "$@"; do
    check "Maven $maven, $("$jdk/bin/javac" -version)" readme_pom
    check "Maven $maven, $("$jdk/bin/javac" -version)" readme_commands
  done
done
if command -v gradle >/dev/null; then
  check Gradle gradle_lines
fi

repository="<id>files</id><url>file://$work/deployed</url>"
for source in installed deployed; do
  for maven in "${mavens[@]}"; do
    for jdk in "$@"; do
      project=$(mktemp -d "$work/$source-$maven-XXXX")
      cp -R "$work/clone/it/examples/own-functions/." "$project"
      cd "$project"
      if [ $source = deployed ]; then
        rm -rf "$work/local/io/graflo"
        sed -i.orig "s|<dependencies>|<repositories><repository>$repository</repository></repositories>\
<pluginRepositories><pluginRepository>$repository</pluginRepository></pluginRepositories>&|" pom.xml
      fi
      result=passed
      # Maven 4 puts a prefix before each line that a program prints.
      if ! JAVA_HOME=$jdk "$work/apache-maven-$maven/bin/mvn" "${options[@]}" verify >build.log 2>&1 ||
        ! diff <(grep -o '[^ ]* inspected .*' build.log) <(grep ' inspected ' expected-output.txt); then
        result="FAILED: $project/build.log"
        failed=1
      fi
      printf '%-10s Maven %-11s %-16s %s\n' $source "$maven" "$("$jdk/bin/javac" -version)" "$result"
    done
  done
done
exit $failed
