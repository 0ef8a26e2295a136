package dev.lockbench.verify.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TrialKeysTest {
  @Test
  void aMessageBelongsToAnotherTrialOnlyIfItNamesThatKeyAlone() {
    TrialKeys keys = new TrialKeys();
    String own = keys.next();
    String other = keys.next();

    assertThat(TrialKeys.nameOnlyOthers(List.of("locks:*", "locks:" + other), own)).isTrue();
    assertThat(TrialKeys.nameOnlyOthers(List.of("locks", new TrialKeys().next()), own)).isTrue();
    assertThat(TrialKeys.nameOnlyOthers(List.of("locks:" + own, "0"), own)).isFalse();
    assertThat(TrialKeys.nameOnlyOthers(List.of(other, own), own)).isFalse();
    assertThat(TrialKeys.nameOnlyOthers(List.of("client-7", "go"), own)).isFalse();
  }
}
