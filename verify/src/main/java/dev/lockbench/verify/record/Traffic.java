package dev.lockbench.verify.record;

import dev.lockbench.runformat.verify.Aim;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A command of the lock's, or a pub/sub message, as the proxy saw it. Times that never came are
 * {@link Trace#NEVER}.
 *
 * @param signature what an {@link Aim} calls it
 * @param words empty for a message
 * @param reply empty if there was none
 */
public record Traffic(
    String client,
    int node,
    String signature,
    List<String> words,
    long sent,
    long applied,
    long answered,
    String reply,
    boolean failed) {
  private static final Pattern BLOCKING = Pattern.compile("B[LRZ].*|WAIT.*|XREAD.*");

  public boolean isMessage() {
    return words.isEmpty();
  }

  public String name() {
    return isMessage() ? Aim.MESSAGE : words.get(0).toUpperCase(Locale.ROOT);
  }

  /** Whether Redis may keep the reply back on purpose. */
  public boolean blocks() {
    return BLOCKING.matcher(name()).matches();
  }

  public boolean mentions(String key) {
    return words.stream().anyMatch(word -> word.contains(key));
  }
}
