<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes releases from the outer build's local repository before the network. Snapshots there may be stale. -->
<settings>
  <profiles>
    <profile>
      <id>outer</id>
      <repositories>
        <repository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer</activeProfile>
  </activeProfiles>
</settings>
