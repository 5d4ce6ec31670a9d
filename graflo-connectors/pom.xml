<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.graflo</groupId>
    <artifactId>graflo-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>graflo-connectors</artifactId>
  <packaging>pom</packaging>
  <name>GraFlo connectors</name>
  <description>Optional run-time modules: one for files and the command line, then one per heavy dependency.</description>

  <properties>
    <brotli.version>0.1.2</brotli.version>
    <commons-compress.version>1.28.0</commons-compress.version>
    <fastexcel.version>0.20.2</fastexcel.version>
    <lz4.version>1.11.0</lz4.version>
  </properties>

  <modules>
    <module>graflo-files</module>
    <module>graflo-archives</module>
    <module>graflo-excel</module>
    <module>graflo-jdbc</module>
    <module>graflo-kafka</module>
    <module>graflo-neo4j</module>
    <module>graflo-parquet</module>
    <module>graflo-rdf</module>
    <module>graflo-s3</module>
    <module>graflo-spark</module>
  </modules>
</project>
