package dev.lockbench.runformat.verify;

import java.util.List;

/**
 * {@code verify.json}: the verdicts of a run, written again after each strategy.
 *
 * @param required {@link Requirements#labels()}; empty for a survey, which requires nothing
 */
public record VerifyFile(int format, List<String> required, List<StrategyVerdict> strategies) {
  public static final String FILE = "verify.json";
  public static final int FORMAT = 1;
}
