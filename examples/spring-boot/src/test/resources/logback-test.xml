<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml"/>
  <include resource="org/springframework/boot/logging/logback/console-appender.xml"/>
  <!-- These would report every connection that a trial cuts, and that there are many clients. -->
  <logger name="io.lettuce" level="OFF"/>
  <logger name="io.netty" level="OFF"/>
  <root level="WARN"><appender-ref ref="CONSOLE"/></root>
</configuration>
