#!/bin/bash
# Builds and runs an outside project on each supported Maven and each given JDK: first against GraFlo installed from
# a clone of this repository's last commit, then against the jars deployed to a file repository.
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
for artifact in graflo-runtime graflo-codegen graflo-maven-plugin; do
  ls "$work/deployed/io/graflo/$artifact"/*/*-sources.jar "$work/deployed/io/graflo/$artifact"/*/*-javadoc.jar >/dev/null
done
for maven in "${mavens[@]}"; do
  ./mvnw "${options[@]}" -N org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
    "-Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin" "-DoutputDirectory=$work" >>"$work/download.log" 2>&1
  tar -xzf "$work/apache-maven-$maven-bin.tar.gz" -C "$work"
done

repository="<id>files</id><url>file://$work/deployed</url>"
failed=0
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
