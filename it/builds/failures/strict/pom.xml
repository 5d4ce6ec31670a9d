<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme-works</groupId>
    <artifactId>failures</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>strict</artifactId>
  <properties>
    <graflo.failOnWarning>true</graflo.failOnWarning>
  </properties>
  <dependencies>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-runtime</artifactId>
      <version>${graflo.version}</version>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <groupId>io.graflo</groupId>
        <artifactId>graflo-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
