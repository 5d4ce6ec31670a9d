<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme-works</groupId>
    <artifactId>builds</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>failures</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>bad-manifests</module>
    <module>bad-parameter</module>
    <module>no-runtime</module>
    <module>old-java</module>
    <module>old-runtime</module>
    <module>stale-runtime</module>
    <module>strict</module>
    <module>two-writers</module>
  </modules>
</project>
