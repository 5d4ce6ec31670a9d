<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.graflo</groupId>
  <artifactId>graflo-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>GraFlo for Java</name>
  <description>Compiles GraFlo manifests to typed Java that turns records into graphs and tables.</description>

  <modules>
    <module>graflo-runtime</module>
    <module>graflo-codegen</module>
    <module>graflo-maven-plugin</module>
    <module>graflo-engine</module>
    <module>graflo-connectors</module>
    <module>it</module>
    <module>it/benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>

    <!-- Compiler -->
    <elk.version>0.12.1</elk.version>
    <guava.version>33.5.0-jre</guava.version>
    <javapoet.version>0.23.0</javapoet.version>
    <jspecify.version>1.0.1</jspecify.version>
    <snakeyaml.version>2.7</snakeyaml.version>
    <xbase.version>2.42.0</xbase.version>

    <!-- Maven plugin -->
    <maven-api.version>3.8.7</maven-api.version>
    <maven-plugin-tools.version>3.16.0</maven-plugin-tools.version>
    <plexus-build-api.version>1.2.0</plexus-build-api.version>
    <plexus-utils.version>4.0.3</plexus-utils.version>
    <plexus-xml.version>3.0.1</plexus-xml.version>

    <!-- Connectors -->
    <fastcsv.version>4.4.0</fastcsv.version>
    <jackson.version>3.3.0</jackson.version>
    <kafka.version>4.4.0</kafka.version>
    <parquet.version>1.17.0</parquet.version>
    <slf4j.version>2.0.17</slf4j.version>
    <snappy.version>1.1.10.8</snappy.version>
    <spark.version>4.3.0</spark.version>
    <zstd.version>1.5.7-7</zstd.version>

    <!-- Databases -->
    <!-- 2.5.252 recovers wrongly from a kill during a commit, and 2.3.232 can lose rows as it closes. See H2KillTest. -->
    <h2.version>2.4.240</h2.version>
    <mariadb.version>3.5.11</mariadb.version>
    <neo4j.version>5.26.30</neo4j.version>
    <neo4j-driver.version>6.3.0</neo4j-driver.version>
    <checker-qual.version>3.55.1</checker-qual.version>
    <postgresql.version>42.7.15</postgresql.version>
    <sqlite.version>3.54.1.0</sqlite.version>

    <!-- Tests and benchmarks -->
    <assertj.version>3.27.7</assertj.version>
    <compile-testing.version>0.24.0</compile-testing.version>
    <duckdb.version>2.0.0.1</duckdb.version>
    <jackson2.version>2.21.2</jackson2.version>
    <jacoco.version>0.8.16</jacoco.version>
    <jmh.version>1.37</jmh.version>
    <jolt.version>0.1.8</jolt.version>
    <jqwik.version>1.9.3</jqwik.version>
    <json-schema-validator.version>3.0.9</json-schema-validator.version>
    <jslt.version>0.1.14</jslt.version>
    <junit.version>5.14.5</junit.version>

    <!-- Build -->
    <compiler-plugin.version>3.16.0</compiler-plugin.version>
    <error-prone.version>2.42.0</error-prone.version>
    <error-prone.flags>-XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/target/generated-.* -Xep:DefaultLocale:ERROR -Xep:DefaultCharset:ERROR -Xep:StringCaseLocaleUsage:ERROR</error-prone.flags>
    <exec-plugin.version>3.6.4</exec-plugin.version>
    <invoker-plugin.version>3.10.1</invoker-plugin.version>
    <nullaway.version>0.14.4</nullaway.version>
    <resources-plugin.version>3.5.0</resources-plugin.version>
    <surefire.version>3.6.1</surefire.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>${resources-plugin.version}</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>${compiler-plugin.version}</version>
          <configuration>
            <parameters>true</parameters>
            <showWarnings>true</showWarnings>
            <!-- Tests compile on the class path, where they run. -->
            <useModulePath>false</useModulePath>
            <compilerArgs>
              <arg>-Xlint:all</arg>
              <arg>-Werror</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Tests end before the optimizing compiler pays for itself. Without it, the code cache would be only 48 MB. -->
            <argLine>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseSerialGC</argLine>
            <systemPropertyVariables>
              <!-- No such file, so runs log to no console. -->
              <java.util.logging.config.file>none</java.util.logging.config.file>
              <jqwik.database></jqwik.database>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <!-- Modules depend on each other's test jars, which must resolve under -Dmaven.test.skip too. -->
            <skip>false</skip>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Javadoc is slow, so only a deployment builds it. -->
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <doclint>all,-missing</doclint>
          <detectOfflineLinks>false</detectOfflineLinks>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <phase>deploy</phase>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- The default execution would run first in its phase, before there is any Javadoc. -->
      <plugin>
        <artifactId>maven-deploy-plugin</artifactId>
        <executions>
          <execution>
            <id>default-deploy</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>deploy-with-javadoc</id>
            <goals>
              <goal>deploy</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds one example to the reactor, so that it runs with nothing installed. See it/run-example. -->
    <profile>
      <id>example</id>
      <activation>
        <property>
          <name>example</name>
        </property>
      </activation>
      <modules>
        <module>it/examples/${example}</module>
      </modules>
    </profile>
    <!-- The formatter check, Error Prone on all code, and NullAway on the source. CI turns it on. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${error-prone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${error-prone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
