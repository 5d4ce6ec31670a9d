<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.acme</groupId>
  <artifactId>timed</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.graflo</groupId>
      <artifactId>graflo-runtime</artifactId>
      <version>0.1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>

  <!-- The versions that GraFlo's own build has already downloaded. -->
  <build>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>graflo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>io.graflo</groupId>
            <artifactId>graflo-maven-plugin</artifactId>
            <version>0.1.0-SNAPSHOT</version>
            <executions><execution><goals><goal>generate</goal></goals></execution></executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
