<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.graflo</groupId>
    <artifactId>graflo-connectors</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>graflo-jdbc</artifactId>
  <name>GraFlo for SQL databases</name>
  <description>Reads tables through JDBC, and stores graphs in PostgreSQL and H2.</description>

  <dependencies>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- So that a project which adds only this module can read files. -->
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-files</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>${h2.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>${postgresql.version}</version>
    </dependency>
    <!-- The annotations on that driver's classes, whose absence javac warns of. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>${checker-qual.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mariadb.jdbc</groupId>
      <artifactId>mariadb-java-client</artifactId>
      <version>${mariadb.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>${sqlite.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-engine</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <!-- Drafted manifests are compiled and run. -->
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-codegen</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Datasets pass the same tests in a directory as in a database. -->
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-parquet</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.graflo</groupId>
        <artifactId>graflo-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate-test</goal>
            </goals>
            <configuration>
              <packageName>io.graflo.testing</packageName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <!-- Other modules' tests use the PostgreSQL server. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>io/graflo/testing/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
