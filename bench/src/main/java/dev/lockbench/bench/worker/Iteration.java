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

  private static final long IDLE_NANOS = 500_000;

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
    crew.board.meet(crew.workload.allThreads());
    return new Lane(crew.contenders.get(thread));
  }

  /** One thread's way through the iteration. */
  final class Lane {
    private final Contender contender;
    private boolean started;
    private boolean finished;
    private long end;

    private Lane(Contender contender) {
      this.contender = contender;
    }

    /**
     * Does nothing until JMH is {@code measuring}. A thread that began to wait before then would
     * join the measurement only on getting the lock, and so inflate JMH's score.
     */
    void step(boolean measuring) {
      if (!started && measuring) {
        started = true;
        end = crew.board.start() + time.toNanos();
      }
      if (!started || (finished && !(measured && unfinished.get() > 0))) {
        Sleep.until(System.nanoTime() + IDLE_NANOS);
      } else if (contender.cycle(System.nanoTime(), end) - end > 0 && !finished) {
        finished = true;
        unfinished.decrementAndGet();
      }
    }
  }
}
