package dev.lockbench.bench.worker;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One stretch of back-to-back operations. A measured one keeps up the load until every call that
 * began in it has ended: otherwise a starving thread would get the lock when the others stop, and
 * no wait could ever be longer than an iteration.
 */
final class Iteration {
  /** JMH builds its states by reflection, on threads that it starts, so they find it here. */
  static final InheritableThreadLocal<Iteration> CURRENT = new InheritableThreadLocal<>();

  private final Crew crew;
  private final Duration time;
  private final boolean measured;
  private final AtomicInteger unfinished;

  Iteration(Crew crew, Duration time, boolean measured) {
    this.crew = crew;
    this.time = time;
    this.measured = measured;
    this.unfinished = new AtomicInteger(crew.contenders.size());
  }

  /** Waits for all other threads of the cell, in whichever process. */
  Lane join(int thread) {
    long start = crew.board.startTogether(crew.workload.allThreads());
    return new Lane(crew.contenders.get(thread), start + time.toNanos());
  }

  /** One thread's way through the iteration. */
  final class Lane {
    private final Contender contender;
    private final long end;
    private boolean finished;

    private Lane(Contender contender, long end) {
      this.contender = contender;
      this.end = end;
    }

    void step() {
      if (!finished) {
        if (contender.cycle(System.nanoTime(), end) - end > 0) {
          finished = true;
          unfinished.decrementAndGet();
        }
      } else if (measured && unfinished.get() > 0) {
        contender.cycle(System.nanoTime(), end);
      } else {
        Sleep.until(System.nanoTime() + 1_000_000);
      }
    }
  }
}
