package dev.lockbench.runformat.verify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a trial, for display. Times are microseconds from its start.
 *
 * @param clients the lanes of the contenders, such as {@code A}, or {@code A2} for a second thread
 * @param nodes the lanes of the servers
 * @param scripts the text of each script, by the name that commands show in place of its hash
 */
public record Timeline(
    List<String> clients,
    List<String> nodes,
    List<Call> calls,
    List<Command> commands,
    List<Held> holds,
    List<FaultSpan> faults,
    Violation violation,
    Map<String, String> scripts) {

  /**
   * A call on the lock or the guarded counter, such as "acquire", with a result such as "granted".
   */
  public record Call(String client, long start, long end, String name, String result) {}

  /**
   * A command through the proxy, or a pub/sub message.
   *
   * @param sent when the client sent it
   * @param applied when it was passed to the node; null if it never was
   * @param answered when the client was given the reply; null if it never was
   * @param reply empty if there was none
   */
  public record Command(
      String client,
      String node,
      long sent,
      @Nullable Long applied,
      @Nullable Long answered,
      String text,
      String reply) {}

  /**
   * A hold, whose promise lasts from {@code start} to the earlier of the other two times.
   *
   * @param givenUp when it was released or its client crashed; null if never
   */
  public record Held(
      String client, long start, long deadline, @Nullable Long givenUp, @Nullable Long token) {}

  /** A fault on a client's or a node's lane; the times are equal for an instant one. */
  public record FaultSpan(String lane, Fault fault, long start, long end, String text) {}

  /** When the property failed, and on which clients' lanes. */
  public record Violation(long start, long end, List<String> clients) {}
}
