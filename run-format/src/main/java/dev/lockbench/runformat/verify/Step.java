package dev.lockbench.runformat.verify;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a schedule. {@code who} is a client, {@code A} to {@code H}, or a further thread of
 * one, such as {@code A2}. Times are in leases, so that a schedule can run again with a longer one.
 * A step ends when its call returns, starts to wait, or is held up by a fault. A holder reads the
 * guarded counter when it is granted the lock, and writes it when a step releases.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Step.Connect.class, name = "connect"),
  @JsonSubTypes.Type(value = Step.Acquire.class, name = "acquire"),
  @JsonSubTypes.Type(value = Step.Take.class, name = "take"),
  @JsonSubTypes.Type(value = Step.Challenge.class, name = "challenge"),
  @JsonSubTypes.Type(value = Step.Release.class, name = "release"),
  @JsonSubTypes.Type(value = Step.Cycle.class, name = "cycle"),
  @JsonSubTypes.Type(value = Step.Aside.class, name = "aside"),
  @JsonSubTypes.Type(value = Step.Nest.class, name = "nest"),
  @JsonSubTypes.Type(value = Step.UseLease.class, name = "use-lease"),
  @JsonSubTypes.Type(value = Step.Churn.class, name = "churn"),
  @JsonSubTypes.Type(value = Step.Await.class, name = "await"),
  @JsonSubTypes.Type(value = Step.Sleep.class, name = "sleep"),
  @JsonSubTypes.Type(value = Step.Inject.class, name = "inject"),
  @JsonSubTypes.Type(value = Step.AwaitFault.class, name = "await-fault"),
  @JsonSubTypes.Type(value = Step.AwaitGiveUp.class, name = "await-give-up"),
  @JsonSubTypes.Type(value = Step.Heal.class, name = "heal"),
  @JsonSubTypes.Type(value = Step.Linger.class, name = "linger"),
  @JsonSubTypes.Type(value = Step.SkewClock.class, name = "skew-clock"),
  @JsonSubTypes.Type(value = Step.RewindClock.class, name = "rewind-clock"),
  @JsonSubTypes.Type(value = Step.LagReplicas.class, name = "lag-replicas"),
  @JsonSubTypes.Type(value = Step.Strike.class, name = "strike"),
})
public sealed interface Step {
  /** A step of one client's. */
  sealed interface By extends Step {
    String who();
  }

  /** A step that has a time, in leases. */
  sealed interface Timed extends Step {
    double leases();
  }

  /** Begins to connect. Clients without this step connect and warm up before the trial. */
  record Connect(String who) implements By {}

  /** One call of {@code tryAcquire}, with this wait. */
  record Acquire(String who, double leases) implements By, Timed {}

  /** Tries until granted, for this long; for 0, as long as recovery may take. */
  record Take(String who, double leases) implements By, Timed {}

  /** If anyone has a hold, tries without waiting, and releases at once if granted. */
  record Challenge(String who) implements By {}

  record Release(String who) implements By {}

  /** Locks and releases so many times, which gives the key a past. */
  record Cycle(String who, int times) implements By {}

  /** Locks and releases another key. */
  record Aside(String who) implements By {}

  /** Tries for the trial's key while it holds another. */
  record Nest(String who) implements By {}

  /** Has the client ask for a lease of its own, all through the trial. */
  record UseLease(String who, double leases) implements By, Timed {}

  /** Keeps locking and releasing, in the background, until the steps end. */
  record Churn(String who, long seed) implements By {}

  /** Waits for the client's calls to return. */
  record Await(String who) implements By {}

  record Sleep(double leases) implements Timed {}

  /**
   * Starts a fault of a client or its network, or {@code node-down}, which all clients meet.
   *
   * @param nodes positions in the deployment; empty for all, or for whichever gets the command
   * @param aim the command to wait for; null to start now
   * @param error what Redis answers, for {@code error-reply}
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Inject(
      Fault fault, String who, List<Integer> nodes, @Nullable Aim aim, @Nullable String error)
      implements By {}

  /** Waits for an aimed fault to strike: while the client's call lasts, and at least this long. */
  record AwaitFault(String who, double leases) implements By, Timed {}

  /** Waits for the client to give up on a held command, and cuts it off if it will not. */
  record AwaitGiveUp(String who) implements By {}

  /** Ends the client's faults and {@code node-down}, and lets its call go on. */
  record Heal(String who) implements By {}

  /** Marks a thread as standing still until it is healed, while its client goes on. */
  record Linger(String who) implements By {}

  record SkewClock(String who, long offsetMs) implements By {}

  /** Skews the client's clock so that it next reads the time at which the trial started. */
  record RewindClock(String who) implements By {}

  /** From now on the replicas miss what their masters do. */
  record LagReplicas() implements Step {}

  /**
   * A fault of servers.
   *
   * @param nodes positions in the deployment; empty for the master that serves the key
   * @param sparesExpiring whether an eviction takes only the keys that have no expiry
   */
  record Strike(Fault fault, List<Integer> nodes, boolean sparesExpiring) implements Step {}
}
