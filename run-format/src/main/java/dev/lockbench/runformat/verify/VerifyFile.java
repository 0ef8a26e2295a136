package dev.lockbench.runformat.verify;

import java.util.List;

/** {@code verify.json}: the verdicts of a run, written again after each strategy. */
public record VerifyFile(int format, List<StrategyVerdict> strategies) {
  public static final String FILE = "verify.json";
  public static final int FORMAT = 1;
}
