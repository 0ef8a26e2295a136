package dev.lockbench.bench.worker;

import java.time.Duration;

/**
 * Offers requests at a fixed rate. Each free thread takes the next one and times it from when it
 * was due, so a stall counts against every request it delays: there is no coordinated omission.
 */
public record FixedRate(double perSecond, Duration time) implements Request<Slice> {
  @Override
  public Slice execute(Worker worker) throws Exception {
    Crew crew = worker.crew();
    return crew.observe(
        crew.workload.hold(), () -> Together.map(crew.contenders, each -> serve(crew, each)));
  }

  private Contender serve(Crew crew, Contender contender) {
    crew.board.meet(crew.workload.allThreads());
    long start = crew.board.start();
    long end = start + time.toNanos();
    while (true) {
      long due = start + (long) (crew.board.nextRequest() * 1e9 / perSecond);
      if (due - end >= 0) {
        return contender;
      }
      if (System.nanoTime() - end < 0) {
        Sleep.until(due);
        contender.cycle(due, end);
      } else {
        contender.tally().unserved++;
        contender.tally().acquire.recordValue(end - due);
      }
    }
  }
}
