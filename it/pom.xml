<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.graflo</groupId>
    <artifactId>graflo-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>graflo-it</artifactId>
  <packaging>pom</packaging>
  <name>GraFlo consumer builds</name>
  <description>Builds every project under examples and builds as a user would, and checks the result.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
    <skipTests>false</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <!-- What the projects can use: these are built first, and installed in target/repository. -->
  <dependencies>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-files</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-jdbc</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-parquet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-neo4j</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-spark</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>${invoker-plugin.version}</version>
        <configuration>
          <projectsDirectory>${project.basedir}</projectsDirectory>
          <pomIncludes>
            <pomInclude>builds/*/pom.xml</pomInclude>
            <pomInclude>examples/*/pom.xml</pomInclude>
          </pomIncludes>
          <cloneProjectsTo>${project.build.directory}/projects</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <settingsFile>harness/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <goals>
            <goal>clean</goal>
            <goal>verify</goal>
          </goals>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <parallelThreads>2</parallelThreads>
          <!-- Relative to target/projects/examples/NAME. -->
          <postBuildHookScript>../../../../harness/check.groovy</postBuildHookScript>
          <scriptVariables>
            <harness>${project.basedir}/harness</harness>
            <mavenHome>${maven.home}</mavenHome>
            <grafloVersion>${project.version}</grafloVersion>
          </scriptVariables>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>without-tests</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <invoker.skip>true</invoker.skip>
      </properties>
    </profile>
  </profiles>
</project>
