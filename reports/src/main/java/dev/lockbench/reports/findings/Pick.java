package dev.lockbench.reports.findings;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.bench.BenchResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Which lock to take for one purpose. The grade decides who may be taken, and only then speed.
 *
 * @param choices the fastest that is fit; all that are fit if none was measured; or none
 * @param caveats what to weigh against the choice
 */
public record Pick(String purpose, List<Candidate> choices, String reason, List<String> caveats) {

  public static List<Pick> all(Findings findings) {
    return List.of(
        among(
            findings,
            "To avoid duplicate work",
            "lease-safe or better",
            Set.of(Standing.FENCED, Standing.LEASE_SAFE)),
        among(
            findings,
            "To protect data, if the resource checks tokens",
            "fenced",
            Set.of(Standing.FENCED)));
  }

  public String answer() {
    return choices.isEmpty() ? "None of these" : String.join(", ", titles(choices));
  }

  private static Pick among(
      Findings findings, String purpose, String grade, Set<Standing> fitting) {
    List<Candidate> fit =
        findings.candidates().stream().filter(one -> fitting.contains(one.standing())).toList();
    if (fit.isEmpty()) {
      return new Pick(
          purpose,
          fit,
          findings.verified().isEmpty()
              ? "This run tested no lock under faults, and speed alone is no reason to take one."
              : "No lock in this run is graded " + grade + ".",
          List.of());
    }
    String workload = findings.headline();
    Candidate best = fastest(fit, workload);
    if (best.measured(workload).isEmpty()) {
      return new Pick(
          purpose,
          fit,
          "Graded " + grade + ". This run has no speed to rank by.",
          fit.stream().flatMap(one -> brokenElsewhere(findings, one).stream()).distinct().toList());
    }
    List<Candidate> rivals = fit.stream().filter(one -> one.id() != best.id()).toList();
    List<Candidate> level = rivals.stream().filter(one -> areLevel(best, one, workload)).toList();
    String rank =
        rivals.isEmpty()
            ? "The only lock"
            : level.isEmpty() ? "The fastest lock" : "Among the fastest locks";
    List<String> caveats = new ArrayList<>(brokenElsewhere(findings, best));
    if (!level.isEmpty()) {
      caveats.add("As fast within the error: " + Figures.series(titles(level)) + ".");
    }
    caveats.addAll(speedCaveats(findings, best, fit));
    return new Pick(
        purpose,
        List.of(best),
        rank
            + " graded "
            + grade
            + ": "
            + Figures.number(best.rate(workload))
            + " ops/s on "
            + workload
            + ".",
        caveats);
  }

  private static List<String> speedCaveats(Findings findings, Candidate best, List<Candidate> fit) {
    List<String> caveats = new ArrayList<>();
    List<Candidate> unmeasured =
        fit.stream().filter(one -> one.measured(findings.headline()).isEmpty()).toList();
    if (!unmeasured.isEmpty()) {
      caveats.add("Also fit, but not measured: " + Figures.series(titles(unmeasured)) + ".");
    }
    for (BenchResult own : best.results()) {
      Candidate leader = fastest(fit, own.workload());
      if (own.outcome() == BenchResult.Outcome.FAILED) {
        caveats.add("It failed on " + own.workload() + ".");
      } else if (leader.rate(own.workload()) > best.rate(own.workload())
          && !areLevel(best, leader, own.workload())) {
        caveats.add("On " + own.workload() + ", " + leader.title() + " is faster.");
      }
    }
    best.measured(findings.headline())
        .filter(own -> !own.flags().isEmpty())
        .ifPresent(
            own ->
                caveats.add(
                    "Its figure is flagged: "
                        + Figures.series(own.flags().stream().map(Labelled::label).toList())
                        + "."));
    return caveats;
  }

  private static List<String> brokenElsewhere(Findings findings, Candidate choice) {
    return findings.candidates().stream()
        .filter(one -> one.name().equals(choice.name()) && one.standing().unsafe())
        .map(one -> "Do not use " + one.name() + " on the " + one.topology() + " topology.")
        .toList();
  }

  private static Candidate fastest(List<Candidate> fit, String workload) {
    return fit.stream().max(Comparator.comparingDouble(one -> one.rate(workload))).orElseThrow();
  }

  private static boolean areLevel(Candidate one, Candidate other, String workload) {
    return one.measured(workload)
        .map(BenchResult::measurement)
        .flatMap(
            own ->
                other
                    .measured(workload)
                    .map(BenchResult::measurement)
                    .map(theirs -> own.throughput().overlaps(theirs.throughput())))
        .orElse(false);
  }

  private static List<String> titles(List<Candidate> candidates) {
    return candidates.stream().map(Candidate::title).toList();
  }
}
