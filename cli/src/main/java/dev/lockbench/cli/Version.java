package dev.lockbench.cli;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The answer to {@code --version}, from the jar's manifest. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    String version = Version.class.getPackage().getImplementationVersion();
    return new String[] {"lockbench " + Objects.requireNonNullElse(version, "(not packaged)")};
  }
}
