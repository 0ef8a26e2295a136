package dev.lockbench.cli;

import dev.lockbench.loader.BuiltIn;
import dev.lockbench.loader.Strategies;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code lockbench list}: a line for each built-in, with its name first. */
@Command(name = "list", description = "List the built-in strategies.")
final class ListCommand implements Runnable {
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

  @Override
  public void run() {
    PrintWriter out = command.commandLine().getOut();
    List<BuiltIn> builtIns = Strategies.builtIns();
    int width = builtIns.stream().mapToInt(builtIn -> builtIn.name().length()).max().orElse(1);
    for (BuiltIn builtIn : builtIns) {
      out.printf(
          "%-" + width + "s  %s%s%n", builtIn.name(), builtIn.description(), variants(builtIn));
    }
    out.flush();
  }

  private static String variants(BuiltIn builtIn) {
    return builtIn.variants().isEmpty()
        ? ""
        : builtIn.variants().stream().collect(Collectors.joining(", @", " [@", "]"));
  }
}
