package dev.lockbench.loader.isolation;

import java.time.Instant;

/** Loads one machine's copy of the strategy's own classes. Their calls go to that machine. */
final class MachineLoader extends ClassLoader implements Surroundings {
  static {
    registerAsParallelCapable();
  }

  private final OwnClasses own;
  private final WallClock clock;
  private final long pid;

  MachineLoader(OwnClasses own, LibraryLoader libraries, WallClock clock, long pid) {
    super(libraries);
    this.own = own;
    this.clock = clock;
    this.pid = pid;
  }

  @Override
  public Instant now() {
    return clock.read();
  }

  @Override
  public long pid() {
    return pid;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = own.bytes(name).orElse(null);
    if (bytes == null) {
      return getParent().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
