package dev.lockbench.loader.program;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A shell command that runs in the same folder wherever it is loaded again.
 *
 * @param typed the command as the user wrote it
 * @param pinned the same after a {@code cd}
 */
record CommandLine(String typed, String pinned) {
  private static final Pattern PINNED =
      Pattern.compile("cd '/(?:[^']|'\\\\'')*+' \\|\\| exit; (.*)", Pattern.DOTALL);

  static CommandLine of(String command) {
    Matcher already = PINNED.matcher(command);
    if (already.matches()) {
      return new CommandLine(already.group(1), command);
    }
    String folder = Path.of("").toAbsolutePath().toString().replace("'", "'\\''");
    return new CommandLine(command, "cd '" + folder + "' || exit; " + command);
  }
}
