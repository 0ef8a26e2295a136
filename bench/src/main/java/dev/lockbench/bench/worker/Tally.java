package dev.lockbench.bench.worker;

import dev.lockbench.runformat.bench.Calls;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import org.HdrHistogram.Histogram;

/** What one thread saw, or several added up. Times are in nanoseconds. */
public final class Tally implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int DIGITS = 2;

  /** A lock that lets everyone in would otherwise fill the heap with evidence. */
  private static final int MAX_TICKETS_A_THREAD = 1000;

  public final Histogram acquire = new Histogram(DIGITS);
  public final Histogram release = new Histogram(DIGITS);
  public final Histogram handOff = new Histogram(DIGITS);

  long granted;
  long timeouts;
  long overruns;
  long finishedInTime;
  long unserved;
  private long errors;
  private String firstError = "";
  private final Set<Long> intrudedOn = new HashSet<>();
  private final Set<Long> displaced = new HashSet<>();

  void error(Exception thrown) {
    if (errors++ == 0) {
      firstError = Messages.of(thrown);
    }
  }

  /** A holder inside its promise found this ticket's holder still signed in. */
  void intrudedOn(long ticket) {
    if (intrudedOn.size() < MAX_TICKETS_A_THREAD) {
      intrudedOn.add(ticket);
    }
  }

  /** This ticket's holder, still inside its promise, found that another had come in. */
  void displaced(long ticket) {
    if (displaced.size() < MAX_TICKETS_A_THREAD) {
      displaced.add(ticket);
    }
  }

  public void add(Tally other) {
    acquire.add(other.acquire);
    release.add(other.release);
    handOff.add(other.handOff);
    granted += other.granted;
    timeouts += other.timeouts;
    overruns += other.overruns;
    finishedInTime += other.finishedInTime;
    unserved += other.unserved;
    firstError = errors == 0 ? other.firstError : firstError;
    errors += other.errors;
    intrudedOn.addAll(other.intrudedOn);
    displaced.addAll(other.displaced);
  }

  /** Operations that ended before the slice did. */
  public long finishedInTime() {
    return finishedInTime;
  }

  /** Fixed-rate requests that nobody began before the slice ended. */
  public long unserved() {
    return unserved;
  }

  /** An overlap takes both holders' word, since either may have outstayed its lease. */
  public Calls calls() {
    long overlaps = intrudedOn.stream().filter(displaced::contains).count();
    return new Calls(granted, timeouts, errors, firstError, overruns, overlaps);
  }
}
