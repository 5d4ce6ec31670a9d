<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme-works</groupId>
    <artifactId>failures</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>no-runtime</artifactId>
  <properties>
    <graflo.sourceDirectory>../strict/src/main/graflo</graflo.sourceDirectory>
  </properties>
  <build>
    <plugins>
      <plugin>
        <groupId>io.graflo</groupId>
        <artifactId>graflo-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
