<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme-works</groupId>
    <artifactId>builds</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>reactor</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>functions</module>
    <module>named-module</module>
    <module>latin</module>
  </modules>
</project>
