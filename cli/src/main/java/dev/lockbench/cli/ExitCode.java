package dev.lockbench.cli;

/** The exit codes that scripts rely on. */
final class ExitCode {
  static final int PASSED = 0;
  static final int VIOLATION = 1;
  static final int BAD_INPUT = 2;
  static final int INCONCLUSIVE = 3;

  private ExitCode() {}
}
