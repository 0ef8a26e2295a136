package dev.lockbench.cli;

import java.time.Duration;
import java.util.Objects;
import java.util.logging.LogManager;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "lockbench",
    description = "Finds what breaks a Redis lock, and measures what it costs.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    scope = ScopeType.INHERIT,
    subcommands = {
      ListCommand.class,
      RunCommand.class,
      VerifyCommand.class,
      ReplayCommand.class,
      BenchCommand.class,
      ReportCommand.class,
      CompareCommand.class,
      NewCommand.class,
      AutoComplete.GenerateCompletion.class,
      CommandLine.HelpCommand.class,
    })
public final class Lockbench {
  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show a stack trace on errors.")
  boolean debug;

  public static void main(String[] args) {
    // Libraries log what faults do to them, which is no news to the user.
    LogManager.getLogManager().reset();
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    Lockbench root = new Lockbench();
    return new CommandLine(root)
        .registerConverter(Duration.class, new TimeConverter())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              command
                  .getErr()
                  .println("lockbench: " + Objects.requireNonNullElse(error.getMessage(), error));
              if (root.debug) {
                error.printStackTrace(command.getErr());
              }
              return ExitCode.BAD_INPUT;
            });
  }
}
