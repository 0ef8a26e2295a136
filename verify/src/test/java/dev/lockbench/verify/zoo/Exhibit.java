package dev.lockbench.verify.zoo;

import static dev.lockbench.runformat.verify.Fault.CLOCK_SKEW;
import static dev.lockbench.runformat.verify.Fault.CRASH;
import static dev.lockbench.runformat.verify.Fault.ERROR_REPLY;
import static dev.lockbench.runformat.verify.Fault.INTERRUPT;
import static dev.lockbench.runformat.verify.Fault.LATE_REPLY;
import static dev.lockbench.runformat.verify.Fault.LOST_MESSAGE;
import static dev.lockbench.runformat.verify.Fault.LOST_REPLY;
import static dev.lockbench.runformat.verify.Fault.LOST_REQUEST;
import static dev.lockbench.runformat.verify.Fault.NODE_DOWN;
import static dev.lockbench.runformat.verify.Fault.NONE;
import static dev.lockbench.runformat.verify.Fault.PARTITION;
import static dev.lockbench.runformat.verify.Fault.PAUSE;
import static dev.lockbench.runformat.verify.Fault.SCRIPT_FLUSH;
import static dev.lockbench.runformat.verify.Property.AVAILABILITY;
import static dev.lockbench.runformat.verify.Property.BOUNDED_WAIT;
import static dev.lockbench.runformat.verify.Property.EXCLUSION;
import static dev.lockbench.runformat.verify.Property.FENCING;
import static dev.lockbench.runformat.verify.Property.LEFTOVERS;
import static dev.lockbench.runformat.verify.Property.RECOVERY;
import static dev.lockbench.runformat.verify.Property.RELEASE;
import static dev.lockbench.runformat.verify.Property.RENEWAL;
import static dev.lockbench.runformat.verify.Property.WAKE_UP;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import java.util.List;
import java.util.stream.Stream;

/** A faulty lock, and the cell in which its bug has to show. */
record Exhibit(Class<? extends LockStrategy> faulty, Fault fault, Property property) {
  static final List<Exhibit> ALL =
      List.of(
          new Exhibit(TwoStepAcquire.Faulty.class, CRASH, RECOVERY),
          new Exhibit(UncheckedRelease.Faulty.class, PAUSE, EXCLUSION),
          new Exhibit(CheckThenDelete.Faulty.class, PAUSE, EXCLUSION),
          new Exhibit(CollidingOwners.ByThreadId.class, PAUSE, EXCLUSION),
          new Exhibit(CollidingOwners.ByProcess.class, PAUSE, EXCLUSION),
          new Exhibit(CollidingOwners.ByClock.class, PAUSE, EXCLUSION),
          new Exhibit(RetriedAcquire.Faulty.class, LOST_REPLY, RELEASE),
          new Exhibit(ErrorAsSuccess.OnErrorReply.class, ERROR_REPLY, EXCLUSION),
          new Exhibit(ErrorAsSuccess.OnCutConnection.class, LOST_REQUEST, EXCLUSION),
          new Exhibit(TimeUnits.RoundedDown.class, NONE, EXCLUSION),
          new Exhibit(TimeUnits.SecondsAsMillis.class, NONE, EXCLUSION),
          new Exhibit(TimeUnits.MillisAsSeconds.class, CRASH, RECOVERY),
          new Exhibit(RenewalStops.OnFirstError.class, LOST_REQUEST, RENEWAL),
          new Exhibit(RenewalStops.AfterAnOutage.class, PARTITION, RENEWAL),
          new Exhibit(RenewalOutlivesHold.AfterFailedRelease.class, LOST_REQUEST, RECOVERY),
          new Exhibit(RenewalOutlivesHold.AfterInterrupt.class, INTERRUPT, RECOVERY),
          new Exhibit(RenewalOutlivesHold.AfterTimeout.class, LATE_REPLY, RECOVERY),
          new Exhibit(RenewalRetakes.Faulty.class, PAUSE, EXCLUSION),
          new Exhibit(ClientClock.Faulty.class, CLOCK_SKEW, EXCLUSION),
          new Exhibit(ShrinkingQuorum.OfAnswers.class, PARTITION, EXCLUSION),
          new Exhibit(ShrinkingQuorum.OfNodesAtStart.class, PARTITION, EXCLUSION),
          new Exhibit(OneDeadNode.Faulty.class, NODE_DOWN, AVAILABILITY),
          new Exhibit(OverstatedValidity.Faulty.class, LATE_REPLY, EXCLUSION),
          new Exhibit(ForgottenScripts.InAcquire.class, SCRIPT_FLUSH, RECOVERY),
          new Exhibit(ForgottenScripts.InRelease.class, SCRIPT_FLUSH, RECOVERY),
          new Exhibit(LostWakeUp.TrustsTheMessage.class, LOST_MESSAGE, WAKE_UP),
          new Exhibit(LostWakeUp.ListensTooLate.class, PAUSE, WAKE_UP),
          new Exhibit(DeadWaiter.Faulty.class, CRASH, RECOVERY),
          new Exhibit(IgnoredWait.Faulty.class, NODE_DOWN, BOUNDED_WAIT),
          new Exhibit(KeysPileUp.Faulty.class, NONE, LEFTOVERS),
          new Exhibit(LocalState.StaleReentry.class, NODE_DOWN, EXCLUSION),
          new Exhibit(LocalState.ReentryIgnoresTheKey.class, NONE, EXCLUSION),
          new Exhibit(LocalState.LocalLockLeaks.class, NODE_DOWN, RECOVERY),
          new Exhibit(LocalState.PoolDrains.class, ERROR_REPLY, RECOVERY),
          new Exhibit(EarlyToken.Faulty.class, PAUSE, FENCING));

  /** The class named Twin in the same file. */
  Class<? extends LockStrategy> twin() {
    return Stream.of(faulty.getEnclosingClass().getDeclaredClasses())
        .filter(type -> type.getSimpleName().equals("Twin"))
        .findFirst()
        .orElseThrow()
        .asSubclass(LockStrategy.class);
  }

  static String nameOf(Class<?> lock) {
    return lock.getEnclosingClass().getSimpleName() + "." + lock.getSimpleName();
  }
}
