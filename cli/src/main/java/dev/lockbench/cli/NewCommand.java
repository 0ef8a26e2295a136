package dev.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.runformat.Shell;
import dev.lockbench.runformat.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench new}: writes a correct lock for the user to replace with theirs. */
@Command(name = "new", description = "Write a working lock to start from, as NAME.java.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class NewCommand implements Callable<Integer> {
  private static final String TEMPLATE_NAME = "MyLock";

  @Spec CommandSpec command;

  @Parameters(
      paramLabel = "NAME",
      description = "The class's name, such as MyLock; may have a folder.")
  String argument;

  @Override
  public Integer call() throws IOException {
    Path file = Path.of(argument.replaceFirst("\\.java$", "") + ".java");
    String name = file.getFileName().toString().replaceFirst("\\.java$", "");
    String template = template();
    requireUsable(name, template);
    if (Files.exists(file)) {
      throw new IllegalArgumentException(file + " exists already; choose another name");
    }
    WholeFile.write(file, out -> out.write(template.replace(TEMPLATE_NAME, name).getBytes(UTF_8)));
    command
        .commandLine()
        .getOut()
        .printf(
            "Wrote %s. Put your lock in it, then run:%n  lockbench verify %s%n",
            file, Shell.word(file.toString()))
        .flush();
    return ExitCode.PASSED;
  }

  private static void requireUsable(String name, String template) {
    if (!name.matches("\\p{Lu}.*") || !SourceVersion.isIdentifier(name)) {
      throw new IllegalArgumentException(
          "'%s' is not a class name; use letters and digits, a capital first, as in MyLock"
              .formatted(name));
    }
    String code = template.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"\"\".*?\"\"\"", "");
    if (!name.equals(TEMPLATE_NAME)
        && Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(code).find()) {
      throw new IllegalArgumentException(
          "the file itself uses the name %s; choose another, such as My%s".formatted(name, name));
    }
  }

  private static String template() throws IOException {
    try (InputStream in =
        Objects.requireNonNull(
            NewCommand.class.getResourceAsStream(TEMPLATE_NAME + ".java.template"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
