<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- What the builds in this folder share. The invoker fills in the versions. -->
  <groupId>com.acme-works</groupId>
  <artifactId>builds</artifactId>
  <version>1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <graflo.version>@project.version@</graflo.version>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>io.graflo</groupId>
          <artifactId>graflo-maven-plugin</artifactId>
          <version>${graflo.version}</version>
          <executions>
            <execution>
              <goals><goal>generate</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>@compiler-plugin.version@</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>@resources-plugin.version@</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
