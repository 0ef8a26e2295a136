package dev.lockbench.verify.property;

import static dev.lockbench.runformat.verify.Property.EXCLUSION;
import static dev.lockbench.runformat.verify.Property.FENCING;
import static dev.lockbench.runformat.verify.Property.GUARDED_WRITES;
import static dev.lockbench.verify.property.TraceBuilder.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Fault;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The properties that rest on order alone. */
class SafetyTest {
  @Test
  void aGrantInsideAPromiseViolatesExclusionAndOneInTheDriftAllowanceDoesNot() {
    assertThat(under(Fault.NONE).granted("A", 0, 1).granted("B", 980, 987).rule(EXCLUSION))
        .isEqualTo("violated under none");
    assertThat(under(Fault.NONE).granted("A", 0, 1).granted("B", 980, 988).rule(EXCLUSION))
        .isEqualTo("held");
  }

  @Test
  void exclusionIsNotHeldWithoutEvidence() {
    assertThat(under(Fault.NONE).refused("A", 0).refused("B", 5).rule(EXCLUSION))
        .as("never grants")
        .isEqualTo("untested");
    assertThat(
            under(Fault.NONE)
                .granted("A", 0, 1)
                .released("A", 5)
                .granted("B", 9, 10)
                .rule(EXCLUSION))
        .as("no challenge")
        .isEqualTo("untested");
    assertThat(under(Fault.NONE).granted("A", 0, 1500).refused("B", 1501).rule(EXCLUSION))
        .as("empty promise")
        .isEqualTo("untested");
    assertThat(under(Fault.PAUSE).granted("A", 0, 1).refused("B", 5).rule(EXCLUSION))
        .as("no fault")
        .isEqualTo("untested");
    assertThat(under(Fault.NONE).granted("A", 0, 1).refused("B", 5).troubled().rule(EXCLUSION))
        .as("too slow")
        .isEqualTo("untested");
  }

  @Test
  void anAnswerOfZeroPromisesNothingUpToTheMomentItWasGiven() {
    TraceBuilder pausedBeforeAsking =
        under(Fault.PAUSE)
            .granted("A", 0, 1)
            .struck(Fault.PAUSE, "A", 2, 1500)
            .granted("B", 1100, 1101);

    assertThat(pausedBeforeAsking.stated("A", 1500, 0).rule(EXCLUSION)).isEqualTo("untested");
    assertThat(pausedBeforeAsking.stated("A", 1600, 900).rule(EXCLUSION))
        .isEqualTo("violated under pause");
  }

  @Test
  void aViolationCountsUnderWhatCameBeforeItAndUnderDataLossFirst() {
    assertThat(
            under(Fault.RESTART)
                .granted("A", 0, 1)
                .granted("B", 5, 6)
                .released("B", 7)
                .struck(Fault.RESTART, "", 50, 60)
                .rule(EXCLUSION))
        .isEqualTo("violated under none");
    assertThat(
            under(Fault.PAUSE)
                .granted("A", 0, 1)
                .struck(Fault.PAUSE, "A", 2, 90)
                .struck(Fault.EVICTION, "", 3, 4)
                .granted("B", 5, 6)
                .rule(EXCLUSION))
        .isEqualTo("violated under eviction");
  }

  @Test
  void aHolderThatASlowMachineKeptPastItsLeaseWasPaused() {
    assertThat(
            under(Fault.NONE)
                .granted("A", 0, 1)
                .granted("B", 1100, 1101)
                .released("A", 1200)
                .granted("C", 1300, 1301)
                .rule(EXCLUSION))
        .isEqualTo("violated under pause");
  }

  @Test
  void aPauseInWhichTheClientTimedOutWasAPartition() {
    assertThat(
            under(Fault.PAUSE)
                .pausedUntilItTimedOut("A", 0, 2500)
                .granted("B", 2400, 2401)
                .granted("C", 2600, 2601)
                .rule(EXCLUSION))
        .isEqualTo("violated under partition");
  }

  @Test
  void tokensMustBeDistinctAndRiseAmongNonEmptyPromises() {
    Supplier<TraceBuilder> first =
        () -> under(Fault.NONE).grantedToken("A", 10, 11, 5).released("A", 20);

    assertThat(first.get().grantedToken("B", 30, 31, 6).rule(FENCING)).isEqualTo("held");
    assertThat(first.get().grantedToken("B", 30, 31, 4).rule(FENCING))
        .isEqualTo("violated under none");
    assertThat(first.get().grantedToken("B", 0, 2000, 4).rule(FENCING))
        .as("a stale grant")
        .isEqualTo("untested");
    assertThat(first.get().grantedToken("B", 0, 2000, 5).rule(FENCING))
        .as("a stale twin")
        .isEqualTo("violated under none");
  }

  @Test
  void anUpdateLostToAnOutstayedLeaseCountsOnlyIfAFaultDelayedTheHolder() {
    Function<TraceBuilder, String> outstayed =
        trace ->
            trace
                .granted("A", 0, 1)
                .read("A", 2)
                .granted("B", 1100, 1101)
                .read("B", 1102)
                .wrote("B", 1103)
                .wrote("A", 1200)
                .rule(GUARDED_WRITES);

    assertThat(outstayed.apply(under(Fault.PAUSE).struck(Fault.PAUSE, "A", 3, 1150)))
        .isEqualTo("violated under pause");
    assertThat(outstayed.apply(under(Fault.NONE))).isEqualTo("untested");
  }

  @Test
  void theCounterMustTakeAFreshClientsToken() {
    assertThat(
            under(Fault.RESTART)
                .grantedToken("A", 0, 1, 9)
                .struck(Fault.RESTART, "", 5, 6)
                .probe()
                .grantedToken("C", 10, 11, 1)
                .counterRefused("C", 12, 1)
                .rule(GUARDED_WRITES))
        .isEqualTo("violated under restart");
  }

  @Test
  void aProbeThatOutstayedItsLeaseIsRightlyRefused() {
    assertThat(
            under(Fault.NONE)
                .probe()
                .grantedToken("C", 10, 11, 1)
                .grantedToken("A", 1200, 1201, 2)
                .counterRefused("C", 1300, 1)
                .rule(GUARDED_WRITES))
        .isEqualTo("untested");
  }

  /** A lock that is right at the server, seen by clients whose calls are delayed at random. */
  @Property(seed = "3", tries = 500)
  void noDelayMakesASoundLockViolateAnything(@ForAll long seed) {
    Random random = new Random(seed);
    TraceBuilder trace = under(Fault.NONE);
    long free = 3000;
    for (int hold = 0; hold < 8; hold++) {
      String who = String.valueOf((char) ('A' + hold));
      long applied = free + random.nextInt(20);
      long returned = applied + delay(random);
      long released = returned + delay(random);
      trace.grantedToken(who, applied - delay(random), returned, hold).released(who, released);
      free = Math.min(applied + 1000, released + delay(random));
    }

    assertThat(List.of(trace.rule(EXCLUSION), trace.rule(FENCING)))
        .noneMatch(ruling -> ruling.startsWith("violated"));
  }

  private static long delay(Random random) {
    return random.nextInt(random.nextInt(4) == 0 ? 2000 : 20);
  }
}
