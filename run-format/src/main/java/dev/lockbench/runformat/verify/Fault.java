package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;

/** What a trial does to a lock. */
public enum Fault implements Labelled {
  NONE(Group.NO_FAULT, "contention, waits, odd leases and threads, with nothing going wrong"),
  PAUSE(Group.CLIENT, "a client stands still, as in a long garbage collection"),
  CRASH(Group.CLIENT, "a client dies"),
  INTERRUPT(Group.CLIENT, "a client's thread is interrupted"),
  CLOCK_SKEW(Group.CLIENT, "a client's wall clock is wrong"),
  LATE_REQUEST(Group.NETWORK, "a request arrives after the client gave up"),
  LATE_REPLY(Group.NETWORK, "a reply arrives after the client gave up"),
  LOST_REQUEST(Group.NETWORK, "a connection is cut before Redis gets the request"),
  LOST_REPLY(Group.NETWORK, "a connection is cut after Redis applied the request"),
  LOST_MESSAGE(Group.NETWORK, "a pub/sub message is dropped"),
  PARTITION(Group.NETWORK, "a client hears nothing from some or all nodes"),
  ERROR_REPLY(Group.SERVER_REFUSES, "Redis answers BUSY, READONLY, OOM or LOADING"),
  SCRIPT_FLUSH(Group.SERVER_REFUSES, "Redis drops its cached scripts"),
  NODE_DOWN(Group.SERVER_REFUSES, "a node is unreachable and keeps its data"),
  RESTART(Group.SERVER_FORGETS, "a node restarts without its data"),
  FAILOVER(Group.SERVER_FORGETS, "a lagging replica is promoted"),
  EVICTION(Group.SERVER_FORGETS, "Redis evicts the lock's keys"),
  CLOCK_JUMP(Group.SERVER_FORGETS, "Redis's clock jumps forward, so keys expire early");

  /** Only {@link #SERVER_FORGETS} cannot make a lock {@code broken}. */
  public enum Group implements Labelled {
    NO_FAULT,
    CLIENT,
    NETWORK,
    SERVER_REFUSES,
    SERVER_FORGETS
  }

  private final Group group;
  private final String meaning;

  Fault(Group group, String meaning) {
    this.group = group;
    this.meaning = meaning;
  }

  public Group group() {
    return group;
  }

  public String meaning() {
    return meaning;
  }

  public boolean losesData() {
    return group == Group.SERVER_FORGETS;
  }
}
