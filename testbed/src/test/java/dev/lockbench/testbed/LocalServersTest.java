package dev.lockbench.testbed;

class LocalServersTest extends OwnedServersContract {
  @Override
  Testbed open() {
    return Testbeds.local();
  }
}
