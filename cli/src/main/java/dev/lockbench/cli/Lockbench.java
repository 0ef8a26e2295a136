package dev.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.loader.OutOfMemory;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.Secrets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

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
      CheckCommand.class,
      CrossCheckCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Lockbench {
  private static final byte[] OUT_OF_MEMORY =
      ("lockbench: " + OutOfMemory.ADVICE + "\n").getBytes(UTF_8);

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show a stack trace on errors.")
  boolean debug;

  public static void main(String[] args) {
    Lockbench root = new Lockbench();
    CommandLine command = commandLine(root);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          haltIfOutOfMemory(error);
          root.report(
              Secrets.hide("thread " + thread.getName() + " died of " + error),
              error,
              command,
              List.of(args));
        });
    try {
      System.exit(command.execute(args));
    } catch (Error e) {
      // The JVM would exit with 1, which scripts read as a violation.
      System.exit(root.report(e.toString(), e, command, List.of(args)));
    }
  }

  /** Without memory no thread can be trusted to finish, and the servers end with this process. */
  private static synchronized void haltIfOutOfMemory(Throwable error) {
    if (error instanceof OutOfMemoryError) {
      try {
        System.err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
      } finally {
        Runtime.getRuntime().halt(ExitCode.BAD_INPUT);
      }
    }
  }

  static CommandLine commandLine() {
    return commandLine(new Lockbench());
  }

  private static CommandLine commandLine(Lockbench root) {
    // Libraries log what faults do to them, which is no news to the user.
    LogManager.getLogManager().reset();
    return new CommandLine(root)
        .registerConverter(Duration.class, new TimeConverter())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(Lockbench::reportUsage)
        .setExecutionExceptionHandler(
            (error, command, parsed) ->
                root.report(
                    error instanceof InterruptedException
                        ? "interrupted"
                        : Objects.requireNonNullElse(error.getMessage(), error.toString()),
                    error,
                    command,
                    parsed.originalArgs()));
  }

  private int report(String message, Throwable error, CommandLine command, List<String> arguments) {
    String safe = OutOfMemory.caused(error) ? OutOfMemory.ADVICE : message;
    for (String argument : arguments) {
      safe = safe.replace(argument, Secrets.hide(argument));
    }
    command.getErr().println("lockbench: " + safe);
    if (debug) {
      error.printStackTrace(command.getErr());
    }
    return ExitCode.BAD_INPUT;
  }

  /** picocli quotes the argument that it did not understand, which may hold a password. */
  private static int reportUsage(ParameterException error, String[] arguments) {
    CommandLine command = error.getCommandLine();
    if (arguments.length == 0) {
      command.usage(command.getErr());
      return ExitCode.BAD_INPUT;
    }
    command.getErr().println("lockbench: " + Secrets.hide(causeAndFix(error)));
    return ExitCode.BAD_INPUT;
  }

  private static String causeAndFix(ParameterException error) {
    if (error.getArgSpec() instanceof OptionSpec option
        && error.getValue() != null
        && option.type().getEnumConstants() instanceof Enum<?>[] choices) {
      List<String> labels =
          Stream.of(choices).map(choice -> choice.name().toLowerCase(Locale.ROOT)).toList();
      return "%s cannot be '%s'; %s"
          .formatted(
              option.longestName(), error.getValue(), Labelled.hint(error.getValue(), labels));
    }
    List<String> similar =
        error instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    String advice =
        similar.isEmpty()
            ? "see " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help"
            : "did you mean " + String.join(" or ", similar) + "?";
    return error.getMessage() + "; " + advice;
  }
}
