package dev.lockbench.runformat.verify;

import java.util.Arrays;
import java.util.List;

/** All of {@code --require}: the one source of the exit code, the JUnit XML and the summary. */
public record Requirements(List<Requirement> all) {

  /** With no items the lock must be {@code lease-safe}. Cells alone imply no grade. */
  public static Requirements parse(List<String> items) {
    List<Requirement> all =
        items.stream()
            .flatMap(item -> Arrays.stream(item.split(",", -1)))
            .map(Requirement::parse)
            .distinct()
            .toList();
    return new Requirements(
        all.isEmpty() ? List.of(new Requirement.GradeAtLeast(Grade.LEASE_SAFE)) : all);
  }

  /** For {@link VerifyFile#required()}; never empty. */
  public List<String> labels() {
    return all.stream().map(Requirement::label).toList();
  }

  public Judgement judge(StrategyVerdict strategy) {
    return Judgement.worstOf(all.stream().map(one -> one.judge(strategy)).toList());
  }
}
