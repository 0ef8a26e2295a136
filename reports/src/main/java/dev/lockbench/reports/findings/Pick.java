package dev.lockbench.reports.findings;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Judgement;
import dev.lockbench.runformat.verify.Requirement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which lock to take for one purpose. The grade decides who may be taken, and only then speed.
 *
 * @param choices the fastest that is fit; all that are fit if none was measured; or none
 * @param caveats what to weigh against the choice
 */
public record Pick(
    String purpose, String answer, List<Candidate> choices, String reason, List<String> caveats) {

  public static List<Pick> all(Findings findings) {
    return List.of(
        among(findings, "To avoid duplicate work", "lease-safe or better", Grade.LEASE_SAFE),
        among(findings, "To protect data, if the resource checks tokens", "fenced", Grade.FENCED));
  }

  /** "None" needs evidence against every lock; without it the answer is open. */
  private static Pick none(Findings findings, String purpose, String grade, Grade needed) {
    Requirement requirement = new Requirement.GradeAtLeast(needed);
    List<Candidate> open =
        findings.candidates().stream()
            .filter(one -> !one.standing().unsafe())
            .filter(
                one ->
                    one.verdict()
                        .map(
                            verdict ->
                                requirement.judge(verdict).outcome() != Judgement.Outcome.VIOLATED)
                        .orElse(true))
            .toList();
    if (findings.verified().isEmpty()) {
      return new Pick(
          purpose,
          "Not known",
          List.of(),
          "This run tried no lock under faults, and speed alone is no reason to take one.",
          List.of());
    } else if (!open.isEmpty()) {
      return new Pick(
          purpose,
          "Not known",
          List.of(),
          "No lock is graded "
              + grade
              + ". There is too little evidence on "
              + Figures.series(titles(open))
              + ".",
          List.of());
    }
    return new Pick(
        purpose,
        findings.candidates().size() == 1 ? "Not this lock" : "None of these",
        List.of(),
        "That takes a lock graded " + grade + ".",
        List.of());
  }

  private static Pick among(Findings findings, String purpose, String grade, Grade needed) {
    List<Candidate> fit =
        findings.candidates().stream()
            .filter(one -> one.standing().compareTo(Standing.of(needed)) <= 0)
            .toList();
    if (fit.isEmpty()) {
      return none(findings, purpose, grade, needed);
    }
    String workload = findings.headline();
    Candidate fastest = fastest(fit, workload);
    // At a speed that cannot be told apart, the better grade wins; it comes first in the list.
    Candidate best =
        fit.stream().filter(one -> areLevel(fastest, one, workload)).findFirst().orElse(fastest);
    if (best.measured(workload).isEmpty()) {
      return new Pick(
          purpose,
          String.join(", ", titles(fit)),
          fit,
          "Graded "
              + grade
              + "."
              + (fit.size() > 1 ? " This run has no speed to rank them by." : ""),
          fit.stream().flatMap(one -> brokenElsewhere(findings, one).stream()).distinct().toList());
    }
    List<Candidate> rivals = fit.stream().filter(one -> one.id() != best.id()).toList();
    List<Candidate> level = rivals.stream().filter(one -> areLevel(best, one, workload)).toList();
    String rank =
        rivals.isEmpty()
            ? "The only lock"
            : level.isEmpty() ? "The fastest lock" : "Among the fastest locks";
    String flags = best.measured(workload).map(Overview::doubts).orElse("");
    List<String> caveats = new ArrayList<>(brokenElsewhere(findings, best));
    if (!level.isEmpty()) {
      caveats.add("As fast within the error: " + Figures.series(titles(level)) + ".");
    }
    caveats.addAll(speedCaveats(findings, best, fit));
    return new Pick(
        purpose,
        best.title(),
        List.of(best),
        rank
            + " graded "
            + grade
            + ": "
            + Figures.number(best.rate(workload))
            + " ops/s on "
            + workload
            + (flags.isEmpty() ? "" : " (" + flags + ")")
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
    Map<String, List<String>> lost = new LinkedHashMap<>();
    for (BenchResult own : best.results()) {
      Candidate leader = fastest(fit, own.workload());
      if (own.outcome() == BenchResult.Outcome.FAILED) {
        caveats.add("It failed on " + own.workload() + ".");
      } else if (leader.rate(own.workload()) > best.rate(own.workload())
          && !areLevel(best, leader, own.workload())) {
        lost.computeIfAbsent(leader.title(), title -> new ArrayList<>()).add(own.workload());
      }
    }
    lost.forEach(
        (leader, workloads) ->
            caveats.add("On " + Figures.series(workloads) + ", " + leader + " is faster."));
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
