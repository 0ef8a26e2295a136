package dev.lockbench.bench.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lockbench.bench.workload.Workload;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyChoiceTest {
  @Test
  void followsZipfsLaw() {
    int[] counts = draw(Workload.of("skewed", 1, 1, 4).withSkew(1));
    for (int key = 0; key < 4; key++) {
      assertThat(counts[key]).isCloseTo(12_000 / (key + 1), within(300));
    }
  }

  @Test
  void isUniformWithoutSkew() {
    assertThat(IntStream.of(draw(Workload.of("even", 1, 1, 4))))
        .allSatisfy(count -> assertThat(count).isCloseTo(6250, within(300)));
  }

  private static int[] draw(Workload workload) {
    int[] counts = new int[workload.keys()];
    IntStream.generate(KeyChoice.of(workload, 0)).limit(25_000).forEach(key -> counts[key]++);
    return counts;
  }
}
