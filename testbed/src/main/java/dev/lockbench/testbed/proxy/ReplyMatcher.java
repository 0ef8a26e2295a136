package dev.lockbench.testbed.proxy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which command on a connection a frame from the server answers. */
final class ReplyMatcher {
  private static final Set<String> MESSAGES = Set.of("MESSAGE", "PMESSAGE", "SMESSAGE");
  private static final Set<String> SUBSCRIPTIONS =
      Set.of(
          "SUBSCRIBE", "PSUBSCRIBE", "SSUBSCRIBE", "UNSUBSCRIBE", "PUNSUBSCRIBE", "SUNSUBSCRIBE");

  private final Deque<Exchange> unanswered = new ArrayDeque<>();
  private int confirmations;
  private boolean subscribed;
  private boolean subscribedToShards;
  private boolean repliesOff;
  private boolean skipNext;

  void expect(Exchange command) {
    boolean silent = repliesOff || skipNext;
    skipNext = false;
    if (command.name().equals("CLIENT") && command.argument(1).equalsIgnoreCase("REPLY")) {
      String mode = command.argument(2).toUpperCase(Locale.ROOT);
      repliesOff = mode.equals("OFF") || (repliesOff && !mode.equals("ON"));
      skipNext = mode.equals("SKIP");
      silent = repliesOff || skipNext;
    }
    if (!silent) {
      unanswered.add(command);
    }
  }

  /** In RESP2 a message looks like any array, and is one only on a subscribed connection. */
  boolean isMessage(Frame frame) {
    return (isOfType(frame, '>') || subscribed || subscribedToShards)
        && MESSAGES.contains(kind(frame));
  }

  /** The command whose reply this frame completes, if any. */
  @Nullable Exchange match(Frame frame) {
    Exchange next = unanswered.peek();
    String kind = kind(frame);
    boolean expected = next != null && next.name().equals(kind);
    if (SUBSCRIPTIONS.contains(kind)
        && frame.items().size() == 3
        && (expected || subscribed || subscribedToShards || isOfType(frame, '>'))) {
      noteSubscriptions(kind, frame);
      // Redis confirms each channel of a command on its own.
      if (next == null || !expected || ++confirmations < next.arguments()) {
        return null;
      }
    } else if (isOfType(frame, '>') || isOfType(frame, '|')) {
      return null;
    } else if (next != null && next.name().equals("RESET")) {
      subscribed = false;
      subscribedToShards = false;
    }
    confirmations = 0;
    return unanswered.poll();
  }

  List<Exchange> unanswered() {
    return List.copyOf(unanswered);
  }

  private void noteSubscriptions(String kind, Frame confirmation) {
    // A RESP3 connection takes any command while subscribed, and marks its messages as pushes.
    boolean any = isOfType(confirmation, '*') && !confirmation.items().get(2).text().equals("0");
    if (kind.equals("SSUBSCRIBE") || kind.equals("SUNSUBSCRIBE")) {
      subscribedToShards = any;
    } else {
      subscribed = any;
    }
  }

  private static String kind(Frame frame) {
    return frame.items().isEmpty() ? "" : frame.items().get(0).text().toUpperCase(Locale.ROOT);
  }

  private static boolean isOfType(Frame frame, char type) {
    return frame instanceof Frame.Aggregate aggregate && aggregate.type() == type;
  }
}
