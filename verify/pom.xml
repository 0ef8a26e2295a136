<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lockbench</groupId>
    <artifactId>lockbench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lockbench-verify</artifactId>
  <description>Fault trials, schedule exploration, properties and shrinking.</description>

  <dependencies>
    <dependency>
      <groupId>dev.lockbench</groupId>
      <artifactId>lockbench-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lockbench</groupId>
      <artifactId>lockbench-loader</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lockbench</groupId>
      <artifactId>lockbench-testbed</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lockbench</groupId>
      <artifactId>lockbench-linearizability</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lockbench</groupId>
      <artifactId>lockbench-run-format</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The other tests mostly wait, so they run beside the zoo. -->
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
