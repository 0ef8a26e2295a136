package dev.lockbench.runformat;

/** Writes commands that users paste into a POSIX shell. */
public final class Shell {
  private Shell() {}

  /** The text as one word, whatever is in it. */
  public static String word(String text) {
    return text.matches("[\\w@%+=:,./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
