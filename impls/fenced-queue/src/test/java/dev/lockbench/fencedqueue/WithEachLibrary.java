package dev.lockbench.fencedqueue;

import dev.lockbench.testbed.Layout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a subclass's tests over Jedis and over Lettuce, each on a new server. */
@ParameterizedClass
@EnumSource(Rig.Library.class)
abstract class WithEachLibrary {
  @Parameter Rig.Library library;
  Rig rig;

  @BeforeEach
  void start() {
    rig = new Rig(library, Layout.SINGLE);
  }

  @AfterEach
  void stop() {
    rig.close();
  }
}
