package dev.lockbench.verify.property;

import static dev.lockbench.linearizability.lease.LeaseCall.Outcome.FAIL;
import static dev.lockbench.linearizability.lease.LeaseCall.Outcome.OK;
import static dev.lockbench.runformat.verify.Property.AVAILABILITY;
import static dev.lockbench.runformat.verify.Property.BOUNDED_WAIT;
import static dev.lockbench.runformat.verify.Property.ORPHANED_LOCK;
import static dev.lockbench.runformat.verify.Property.RECOVERY;
import static dev.lockbench.runformat.verify.Property.RELEASE;
import static dev.lockbench.runformat.verify.Property.RENEWAL;
import static dev.lockbench.runformat.verify.Property.WAKE_UP;
import static dev.lockbench.verify.property.TraceBuilder.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Fault;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The properties that rest on elapsed time. */
class LivenessTest {
  @Test
  void aReleasedLockMustBeFreeEvenIfItsOwnAcquireWasRetried() {
    Supplier<TraceBuilder> retried =
        () ->
            under(Fault.LATE_REPLY)
                .granted("A", 0, 50)
                .struck(Fault.LATE_REPLY, "A", 1, 55)
                .released("A", 60)
                .probe();

    assertThat(retried.get().granted("C", 70, 71).rule(RELEASE)).isEqualTo("held");
    assertThat(retried.get().refused("C", 70, 600).rule(RELEASE))
        .isEqualTo("violated under late-reply");
  }

  @Test
  void aReleaseIsNotBlamedForWhatSomethingElseMayHaveLeft() {
    Function<TraceBuilder, String> stillTaken =
        trace ->
            trace
                .granted("A", 5000, 5001)
                .released("A", 5010)
                .probe()
                .refused("C", 5020, 5600)
                .rule(RELEASE);

    assertThat(stillTaken.apply(under(Fault.NONE))).startsWith("violated");
    assertThat(stillTaken.apply(under(Fault.NONE).threw("B", 4500, 4600)))
        .as("another's acquire threw")
        .isEqualTo("untested");
    assertThat(stillTaken.apply(under(Fault.NONE).threw("A", 0, 100)))
        .as("its own retry may have re-entered")
        .isEqualTo("untested");
    assertThat(stillTaken.apply(under(Fault.NONE).sent("B", 100, 5015)))
        .as("a request was on its way")
        .isEqualTo("untested");
    assertThat(stillTaken.apply(under(Fault.NODE_DOWN).struck(Fault.NODE_DOWN, "", 5002, 5005)))
        .as("its connections were dead")
        .isEqualTo("untested");
    assertThat(
            stillTaken.apply(under(Fault.LOST_REQUEST).struck(Fault.LOST_REQUEST, "A", 5012, 5012)))
        .as("its background work met a fault")
        .isEqualTo("untested");
    assertThat(
            stillTaken.apply(
                under(Fault.NONE).traits(Traits.defaults().withMinHold(Duration.ofMillis(700)))))
        .as("it keeps the key on purpose")
        .isEqualTo("untested");
  }

  @Test
  void aCallThatSaidNoMustHoldNothing() {
    assertThat(
            under(Fault.LOST_REPLY)
                .waited("A", 0, 10, 0, FAIL)
                .struck(Fault.LOST_REPLY, "A", 5, 5)
                .probe()
                .refused("C", 20, 600)
                .rule(ORPHANED_LOCK))
        .isEqualTo("violated under lost-reply");
    assertThat(
            under(Fault.LOST_REPLY)
                .threw("A", 0, 10)
                .struck(Fault.LOST_REPLY, "A", 5, 5)
                .probe()
                .refused("C", 20, 600)
                .rule(ORPHANED_LOCK))
        .isEqualTo("untested");
  }

  @Test
  void recoveryFailsOnlyOnAnAttemptThatBeganAfterTwoLeasesAndASecond() {
    Supplier<TraceBuilder> probing =
        () -> under(Fault.CRASH).struck(Fault.CRASH, "A", 0, 0).probe().refused("C", 10, 3000);

    assertThat(probing.get().rule(RECOVERY)).isEqualTo("untested");
    assertThat(probing.get().refused("C", 3011).rule(RECOVERY)).isEqualTo("violated under crash");
    assertThat(probing.get().granted("C", 3005, 9000).released("C", 9001).rule(RECOVERY))
        .as("a slow call that grants")
        .isEqualTo("held");
  }

  @Test
  void aProbeThatTimesOutInAStallMayHaveLeftTheKeyThatRefusesIt() {
    Supplier<TraceBuilder> timedOut =
        () -> under(Fault.NONE).probe().threw("C", 0, 300).refused("C", 700, 3100);

    assertThat(timedOut.get().stalled(120, 0).machineMayExplain(RECOVERY)).isTrue();
    assertThat(timedOut.get().stalled(5, 0).machineMayExplain(RECOVERY))
        .as("on an idle machine it is the lock's doing")
        .isFalse();
    assertThat(
            under(Fault.NONE)
                .probe()
                .refused("C", 0, 3100)
                .stalled(120, 0)
                .machineMayExplain(RECOVERY))
        .as("prompt refusals")
        .isFalse();
  }

  @Test
  void renewalMustGetThroughBriefFaultsThatAreALeaseApart() {
    Supplier<TraceBuilder> holding =
        () ->
            under(Fault.PARTITION)
                .traits(Traits.defaults().withRenewal())
                .granted("A", 0, 1)
                .struck(Fault.PARTITION, "A", 300, 400);

    assertThat(holding.get().refused("B", 2100).rule(RENEWAL)).isEqualTo("held");
    assertThat(holding.get().granted("B", 1400, 1401).rule(RENEWAL))
        .isEqualTo("violated under partition");
    assertThat(
            holding
                .get()
                .struck(Fault.PARTITION, "A", 650, 700)
                .granted("B", 1400, 1401)
                .rule(RENEWAL))
        .isEqualTo("untested");
    assertThat(
            holding
                .get()
                .struck(Fault.PARTITION, "A", 1400, 1700)
                .granted("B", 2400, 2401)
                .rule(RENEWAL))
        .isEqualTo("untested");
  }

  @Test
  void aWaiterMustBeWokenWithinAThirdOfALease() {
    Supplier<TraceBuilder> freed = () -> under(Fault.NONE).granted("B", 0, 1).released("B", 100);

    assertThat(freed.get().waited("A", 10, 400, 2000, OK).rule(WAKE_UP)).isEqualTo("held");
    assertThat(freed.get().waited("A", 10, 1000, 2000, OK).rule(WAKE_UP)).startsWith("violated");
    assertThat(freed.get().granted("C", 110, 111).waited("A", 10, 1200, 2000, OK).rule(WAKE_UP))
        .as("another took it")
        .isEqualTo("untested");
  }

  @Test
  void aCallMustReturnWithinASecondOfItsWait() {
    assertThat(under(Fault.NONE).waited("A", 0, 1200, 300, FAIL).rule(BOUNDED_WAIT))
        .isEqualTo("held");
    assertThat(under(Fault.NONE).waited("A", 0, 1400, 300, FAIL).rule(BOUNDED_WAIT))
        .startsWith("violated");
  }

  @Test
  void aLateCallIsNeitherHeldNorTrustedIfShortStallsOrASlowRedisAddUpToItsLateness() {
    Supplier<TraceBuilder> late = () -> under(Fault.NONE).waited("A", 0, 1550, 300, FAIL);

    assertThat(late.get().stalled(100, 400, 700, 1000).rule(BOUNDED_WAIT)).startsWith("violated");
    assertThat(late.get().stalled(100, 400, 700, 1000).machineMayExplain(BOUNDED_WAIT)).isTrue();
    assertThat(late.get().sent("A", 290, 1500).machineMayExplain(BOUNDED_WAIT)).isTrue();
    assertThat(late.get().stalled(100, 0, 150, 1000).machineMayExplain(BOUNDED_WAIT))
        .as("stalls within the wait cost nothing")
        .isFalse();
    assertThat(
            late.get()
                .sent("A", 290, 1500)
                .struck(Fault.PARTITION, "A", 0, 1500)
                .machineMayExplain(BOUNDED_WAIT))
        .as("the silence was the fault's")
        .isFalse();
  }

  @Test
  void aQuorumIsNotBlamedForAttemptsThatMayHaveTimedOutOnANodeWithinReach() {
    Supplier<TraceBuilder> refused =
        () ->
            under(Fault.PARTITION)
                .nodes(5)
                .struck(Fault.PARTITION, "A", 0, 900, 0, 1)
                .waited("A", 0, 120, 0, FAIL)
                .waited("A", 600, 720, 0, FAIL);

    assertThat(refused.get().sentTo(1, "A", 601, 900).machineMayExplain(AVAILABILITY)).isFalse();
    assertThat(refused.get().sentTo(2, "A", 601, 710).machineMayExplain(AVAILABILITY)).isTrue();
    assertThat(refused.get().stalled(30, 610, 660).machineMayExplain(AVAILABILITY)).isTrue();
  }

  @Test
  void aQuorumMustWorkWithoutAMinorityButNotWithoutAMajority() {
    assertThat(
            under(Fault.NODE_DOWN)
                .nodes(5)
                .struck(Fault.NODE_DOWN, "", 0, 900, 0, 1)
                .refused("A", 10, 600)
                .rule(AVAILABILITY))
        .isEqualTo("violated under node-down");
    assertThat(
            under(Fault.NODE_DOWN)
                .nodes(5)
                .struck(Fault.NODE_DOWN, "", 0, 900, 0, 1, 2)
                .refused("A", 10, 600)
                .rule(AVAILABILITY))
        .isEqualTo("untested");
  }
}
