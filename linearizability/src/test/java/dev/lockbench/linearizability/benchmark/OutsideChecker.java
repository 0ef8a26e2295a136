package dev.lockbench.linearizability.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A checker in another language, run as {@code PROGRAM MODEL FILE...}. It reads the files and
 * prints a line. Then, for each line of input, it checks them all and prints their verdicts on one
 * line.
 */
final class OutsideChecker implements AutoCloseable {
  private final Process process;
  private final BufferedReader answers;

  OutsideChecker(String program, String model, List<Path> files) throws IOException {
    List<String> command = new ArrayList<>(List.of(program, model));
    files.forEach(file -> command.add(file.toString()));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    answers = process.inputReader(UTF_8);
    if (answers.readLine() == null) {
      throw new IOException(program + " ended before it was ready");
    }
  }

  String verdicts() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    return answers.readLine();
  }

  @Override
  public void close() {
    process.destroy();
  }
}
