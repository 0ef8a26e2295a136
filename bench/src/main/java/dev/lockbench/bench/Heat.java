package dev.lockbench.bench;

import dev.lockbench.bench.plan.LoadPlan;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.runformat.RunFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The cells of one workload, measured side by side. They take turns, an iteration each, so that a
 * machine whose speed drifts treats all alike, and the drift shows in every interval.
 */
record Heat(Plan plan, Sites sites, Schedule schedule, Results results, RunFolder folder) {
  private interface Step {
    void take(Visit visit) throws ForkException, InterruptedException;
  }

  void run(List<Cell> cells, Optional<LoadPlan> load) throws InterruptedException {
    List<Visit> visits = new ArrayList<>();
    for (Cell cell : cells) {
      if (cell.isWorthVisiting()) {
        schedule.launched(cell.subject.launch(cell.processes));
        visits.add(new Visit(cell, sites.newKeyPrefix(), plan.timing()));
      }
    }
    each(visits, visit -> visit.cell.subject.forks(visit.cell.processes));
    each(visits, this::connect);
    warmUp(visits);
    for (int round = 0; round < plan.timing().iterations(); round++) {
      each(visits, this::measure);
    }
    if (load.isPresent()) {
      each(visits, visit -> sweep(visit, load.get()));
    }
    each(visits, this::finish);
    visits.forEach(Visit::closeLink);
    sites.all().forEach(Site::requireIntact);
    collectLeftovers(visits);
    visits.forEach(visit -> visit.cell.add(visit.evidence));
    cells.forEach(results::put);
  }

  private void connect(Visit visit) throws ForkException, InterruptedException {
    schedule.connecting(visit.cell);
    visit.connect();
  }

  /** In turns too, so that the allowance goes evenly to the cells that are not yet steady. */
  private void warmUp(List<Visit> visits) throws InterruptedException {
    List<Visit> cold = new ArrayList<>(visits);
    while (!cold.isEmpty()) {
      each(cold, visit -> schedule.warmed(visit.cell, visit.warmUp()));
      cold.removeIf(
          visit ->
              !visit.cell.isWorthVisiting()
                  || (!visit.needsWarmup() && (visit.isSteady() || !schedule.allowsWarmup())));
    }
  }

  private void measure(Visit visit) throws ForkException, InterruptedException {
    schedule.measuring(visit.cell);
    visit.measure();
  }

  private void sweep(Visit visit, LoadPlan load) throws ForkException, InterruptedException {
    if (!visit.cell.subject.isCeiling() && visit.evidence.overlaps == 0) {
      schedule.doing("Sweeping the load on " + visit.cell.subject.name(), load.duration());
      results.add(new LoadSweeper(visit, load).sweep());
    }
  }

  private void finish(Visit visit) throws ForkException, InterruptedException {
    visit.evidence.files.addAll(
        RawFiles.write(folder, visit.cell, visit.session().jmhJson(), visit.evidence.slices));
    try {
      visit.session().disconnect();
    } catch (ForkException e) {
      visit.cell.note("Closing its clients failed: " + e.getMessage());
      visit.cell.subject.stop();
    }
  }

  /** One scan serves all the cells, since a scan reads every key of a server that others use. */
  private void collectLeftovers(List<Visit> visits) {
    for (Site site : sites.all()) {
      List<Site.Leftover> left = site.leftovers(sites.runId());
      for (Visit visit : visits) {
        if (visit.cell.subject.site().equals(site)) {
          visit.evidence.leftovers =
              left.stream().filter(key -> key.key().contains(visit.keyPrefix)).toList();
        }
      }
    }
    sites.removeKeys();
  }

  /** A cell that fails drops out, and its forks with it, so that none is left making traffic. */
  private static void each(List<Visit> visits, Step step) throws InterruptedException {
    for (Visit visit : visits) {
      try {
        if (visit.cell.isWorthVisiting()) {
          step.take(visit);
        }
      } catch (ForkException e) {
        visit.cell.fail(String.valueOf(e.getMessage()));
        visit.cell.subject.stop();
      }
    }
  }
}
