<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lockbench</groupId>
    <artifactId>lockbench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lockbench-linearizability</artifactId>
  <description>Histories, models and the checker.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>us.bpsm</groupId>
      <artifactId>edn-java</artifactId>
      <version>0.7.1</version>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.18</version>
    </dependency>
    <!-- Only for models written in Clojure, and for Knossos. -->
    <dependency>
      <groupId>org.clojure</groupId>
      <artifactId>clojure</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Copies Knossos and its dependencies to .tools/knossos. Nothing is compiled against it. -->
    <profile>
      <id>knossos</id>
      <properties>
        <knossos.version>0.3.15</knossos.version>
      </properties>
      <dependencies>
        <dependency>
          <groupId>knossos</groupId>
          <artifactId>knossos</artifactId>
          <version>${knossos.version}</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.basedir}/../.tools/knossos</outputDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Knossos is on Clojars only. This names that repository, unless settings.xml does. -->
    <profile>
      <id>knossos-repository</id>
      <activation>
        <property><name>knossos.repository</name></property>
      </activation>
      <repositories>
        <repository>
          <id>knossos</id>
          <url>${knossos.repository}</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
