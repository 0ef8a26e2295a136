package dev.lockbench.impls.clients;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.integration.redis.util.RedisLockRegistry;

class LibraryTest {
  @Test
  void everyLibraryStatesAVersion() {
    assertThat(Library.values())
        .allSatisfy(
            library -> assertThat(library.nameAndVersion()).containsPattern(" \\d+\\.\\d+"));
  }

  @Test
  void springsVersionIsThatOfItsJar() {
    assertThat(Library.SPRING_INTEGRATION.nameAndVersion())
        .endsWith(" " + RedisLockRegistry.class.getPackage().getImplementationVersion());
  }
}
