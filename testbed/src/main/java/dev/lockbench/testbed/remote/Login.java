package dev.lockbench.testbed.remote;

import java.util.Optional;

/** The credentials for a server. */
record Login(Optional<String> username, Optional<String> password) {
  static final Login NONE = new Login(Optional.empty(), Optional.empty());

  @Override
  public String toString() {
    return password.isPresent() ? "a login with a password" : "no login";
  }
}
