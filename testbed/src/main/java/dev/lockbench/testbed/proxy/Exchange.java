package dev.lockbench.testbed.proxy;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A command and its reply, or a pub/sub message, on its way through the proxy. Times are {@link
 * System#nanoTime()}, and {@link #NEVER} until they happen.
 */
public final class Exchange {
  public static final long NEVER = Long.MAX_VALUE;

  private final int node;
  private final String name;
  private final List<Frame> words;
  private final long sent = System.nanoTime();
  private volatile long applied = NEVER;
  private volatile long replied = NEVER;
  private volatile long answered = NEVER;
  private volatile boolean abandoned;
  private volatile @Nullable Frame reply;

  /** Without words, it stands for a message. */
  Exchange(int node, List<Frame> words) {
    this.node = node;
    this.words = words;
    this.name = words.isEmpty() ? "" : words.get(0).text().toUpperCase(Locale.ROOT);
  }

  /** The position in the deployment of the node that the client addressed. */
  public int node() {
    return node;
  }

  public boolean isMessage() {
    return words.isEmpty();
  }

  /** The command's name in capitals. */
  public String name() {
    return name;
  }

  /** The command with its arguments, unless they may be credentials. */
  public List<String> words() {
    return name.equals("AUTH") || name.equals("HELLO")
        ? List.of(name)
        : words.stream().map(Frame::show).toList();
  }

  public int arguments() {
    return words.size() - 1;
  }

  /** When it reached the proxy. */
  public long sent() {
    return sent;
  }

  /** When the proxy passed the command on. */
  public long applied() {
    return applied;
  }

  /** When the node's reply reached the proxy. */
  public long replied() {
    return replied;
  }

  /** When the proxy passed the reply on. */
  public long answered() {
    return answered;
  }

  /** Whether the connection closed before the reply was passed on. */
  public boolean abandoned() {
    return abandoned;
  }

  public @Nullable Frame reply() {
    return reply;
  }

  String argument(int position) {
    return position < words.size() ? words.get(position).text() : "";
  }

  void markApplied() {
    applied = System.nanoTime();
  }

  void markReplied(Frame frame) {
    reply = frame;
    replied = System.nanoTime();
  }

  void markAnswered() {
    answered = System.nanoTime();
  }

  void markAbandoned() {
    abandoned = true;
  }
}
