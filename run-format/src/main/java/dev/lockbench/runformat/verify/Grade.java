package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;

/** What a lock is fit for, worst first. */
public enum Grade implements Labelled {
  BROKEN("fails even though Redis loses nothing"),
  INCONCLUSIVE("too little evidence for a grade"),
  LEASE_SAFE(
      "fit for avoiding duplicate work; a long pause or a Redis that forgets can still corrupt data"),
  FENCED("fit for protecting data, if the resource checks the token on reads and writes");

  private final String meaning;

  Grade(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }
}
