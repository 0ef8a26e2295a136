package dev.lockbench.verify.record;

import java.util.regex.Pattern;

/** Names the threads in a trial: {@code A} is client A's first thread, {@code A2} its second. */
public final class Actors {
  /** The client that is kept out of a trial until it probes, to confirm that a lock is taken. */
  public static final String FRESH = "G";

  /** The client that connects only when its turn to probe comes. */
  public static final String NEWCOMER = "H";

  private static final Pattern NAME = Pattern.compile("[A-H][2-9]?");

  private Actors() {}

  public static String clientOf(String actor) {
    if (!NAME.matcher(actor).matches()) {
      throw new IllegalArgumentException(
          "\"" + actor + "\" is not a client: use A to H, or A2 for a second thread");
    }
    return actor.substring(0, 1);
  }

  /** The thread's number in a history. */
  public static int process(String actor) {
    return (actor.charAt(0) - 'A') * 10 + (actor.length() == 1 ? 0 : actor.charAt(1) - '0');
  }

  public static String name(int process) {
    return (char) ('A' + process / 10) + (process % 10 == 0 ? "" : Integer.toString(process % 10));
  }
}
