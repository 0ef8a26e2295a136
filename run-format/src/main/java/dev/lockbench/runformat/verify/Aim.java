package dev.lockbench.runformat.verify;

/**
 * The command at which a fault strikes.
 *
 * @param command its name and number of arguments, such as {@code SET/5}; {@link #MESSAGE} for a
 *     pub/sub message; {@link #ANY} for whatever comes
 * @param occurrence which of the client's such commands from now on, from 1; 0 for all of them
 * @param atReply whether the fault comes after Redis ran the command, rather than before
 */
public record Aim(String command, int occurrence, boolean atReply) {
  public static final String ANY = "*";
  public static final String MESSAGE = "message";

  public Aim afterwards() {
    return new Aim(command, occurrence, true);
  }

  /** The command without its number of arguments. */
  public String name() {
    return command.replaceFirst("/.*", "");
  }
}
