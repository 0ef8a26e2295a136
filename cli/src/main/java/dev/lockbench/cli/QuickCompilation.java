package dev.lockbench.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps this JVM's optimising compiler off. Trials run much code a few times, and on two cores that
 * compiler would take a third of the processor from them. Benchmarks run in JVMs of their own.
 */
final class QuickCompilation {
  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  private QuickCompilation() {}

  /** A jar cannot set JVM options, so this asks the running JVM, off the main thread. */
  static void request() {
    Thread thread = new Thread(QuickCompilation::addDirective, "quick-compilation");
    thread.setDaemon(true);
    thread.start();
  }

  private static void addDirective() {
    try {
      Path file = Files.writeString(Files.createTempFile("lockbench-", ".json"), DIRECTIVE);
      try {
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerDirectivesAdd",
                new Object[] {new String[] {"\"" + file + '"'}},
                new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException notHotSpot) {
      // The trials only take longer.
    }
  }
}
