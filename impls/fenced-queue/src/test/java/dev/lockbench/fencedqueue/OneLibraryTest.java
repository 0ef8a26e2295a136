package dev.lockbench.fencedqueue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.fencedqueue.driver.JedisDriver;
import dev.lockbench.fencedqueue.driver.LettuceDriver;
import dev.lockbench.testbed.Layout;
import io.lettuce.core.RedisURI;
import io.lettuce.core.resource.ClientResources;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneLibraryTest {
  @ParameterizedTest
  @CsvSource({"OverJedis,lettuce-core", "OverLettuce,jedis-"})
  void worksWithoutTheOtherLibrary(String user, String missingJar) throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!new File(entry).getName().startsWith(missingJar)) {
        classPath.add(new File(entry).toURI().toURL());
      }
    }
    try (var testbed = Rig.testbed();
        var loader =
            new URLClassLoader(
                classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      String address = testbed.deploy(Layout.SINGLE, 1).masters().get(0).uri().getAuthority();
      Class<?> type = loader.loadClass(getClass().getName() + "$" + user);

      var token =
          Rig.Call.start(
              () -> {
                Thread.currentThread().setContextClassLoader(loader);
                return (Long) type.getMethod("token", String.class).invoke(null, address);
              });
      assertThat(token.result()).isPositive();
    }
  }

  public static final class OverJedis {
    public static long token(String address) throws InterruptedException {
      try (var locks = FencedQueue.connect(Servers.single(new JedisDriver(), address))) {
        return locks.acquire("job").token();
      }
    }

    private OverJedis() {}
  }

  public static final class OverLettuce {
    public static long token(String address) throws InterruptedException {
      ClientResources resources = ClientResources.create();
      var driver = new LettuceDriver(resources, RedisURI.create("redis://" + address));
      try (var locks = FencedQueue.connect(Servers.single(driver, address))) {
        return locks.acquire("job").token();
      } finally {
        resources.shutdown().await();
      }
    }

    private OverLettuce() {}
  }
}
